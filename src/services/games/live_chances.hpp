#pragma once

#include <serpentine/services/boards/forecasts.hpp>
#include <serpentine/services/games/game_cache.hpp>

namespace serpentine::services {

// Tells the followers who asked for it everyone's chance of winning, whenever that changes.
class LiveChances {
 public:
  LiveChances(GameCache& cache, Forecasts& forecasts);

  void tell(LiveGame& game, Follower& follower);

 private:
  void tell_all(LiveGame& game);
  Message chances_message(LiveGame& game);

  Forecasts& forecasts_;
};

}  // namespace serpentine::services
