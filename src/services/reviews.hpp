#pragma once

#include <serpentine/services/forecasts.hpp>
#include <serpentine/services/game_cache.hpp>

namespace serpentine::services {

// What decided an ended game: the dice or the choices.
class Reviews {
 public:
  Reviews(GameCache& cache, GameReader& reader, Forecasts& forecasts, Workshop& workshop)
      : cache_(cache), reader_(reader), forecasts_(forecasts), workshop_(workshop) {}

  // As JSON text.
  Task<Refusable<std::string>> review(GameId id, Workshop::Customer customer);

 private:
  GameCache& cache_;
  GameReader& reader_;
  Forecasts& forecasts_;
  Workshop& workshop_;
};

}  // namespace serpentine::services
