#pragma once

#include <serpentine/services/games/game_log.hpp>

// A player is present while one of their sockets follows the game. A tick makes that an event, so that all agree on it.
namespace serpentine::services {

// Tells the store which players follow the game on this node, and notes whether that calls for a tick.
void report_presence(Context& context, LiveGame& game);

// Records who is connected, and does whatever has fallen due. After a failure it is tried again in the background.
Task<> tick(Context& context, LiveGame& game);
void tick_if_wanted(Context& context, LiveGame& game);

}  // namespace serpentine::services
