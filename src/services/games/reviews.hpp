#pragma once

#include <serpentine/services/boards/forecasts.hpp>
#include <serpentine/services/games/game_cache.hpp>

namespace serpentine::services {

// What decided an ended game: the dice or the choices.
class Reviews {
 public:
  Reviews(GameCache& cache, GameReader& reader, Forecasts& forecasts, AnalysisQueue& analysis_queue)
      : cache_(cache), reader_(reader), forecasts_(forecasts), analysis_queue_(analysis_queue) {}

  // As JSON text.
  Task<Refusable<std::string>> review(GameId id, AnalysisQueue::Asker asker);

 private:
  GameCache& cache_;
  GameReader& reader_;
  Forecasts& forecasts_;
  AnalysisQueue& analysis_queue_;
};

}  // namespace serpentine::services
