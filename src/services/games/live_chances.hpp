#pragma once

#include <serpentine/services/boards/forecasts.hpp>
#include <serpentine/services/games/game_log.hpp>

namespace serpentine::services {

// Sends everyone's chance of winning to the followers who asked for it, or to that one alone. If the board's forecaster
// is still being made, they are all told when it is ready.
void tell_chances(Forecasts& forecasts, LiveGame& game, const Follower* only = nullptr);

}  // namespace serpentine::services
