#pragma once

#include <serpentine/services/boards/forecasts.hpp>
#include <serpentine/services/games/game_log.hpp>

namespace serpentine::services {

// What decided an ended game: the dice or the choices.
class Reviews {
 public:
  Reviews(Context& context, Games& games, Forecasts& forecasts, AnalysisQueue& analysis_queue)
      : context_(context), games_(games), forecasts_(forecasts), analysis_queue_(analysis_queue) {}

  // As JSON text.
  Task<Refusable<std::string>> review(GameId id, AnalysisQueue::Asker asker);

 private:
  Context& context_;
  Games& games_;
  Forecasts& forecasts_;
  AnalysisQueue& analysis_queue_;
};

}  // namespace serpentine::services
