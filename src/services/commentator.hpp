#pragma once

#include <serpentine/services/forecasts.hpp>
#include <serpentine/services/game_cache.hpp>

namespace serpentine::services {

// Tells the followers who asked for it everyone's chance of winning, whenever that changes.
class Commentator {
 public:
  Commentator(GameCache& cache, Forecasts& forecasts);

  void tell(LiveGame& game, Follower& follower);

 private:
  void tell_all(LiveGame& game);
  Message chances_message(LiveGame& game);

  Forecasts& forecasts_;
};

}  // namespace serpentine::services
