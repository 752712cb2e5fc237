#pragma once

#include <serpentine/services/games/game_log.hpp>

namespace serpentine::services {

// As JSON text.
using Snapshot = Refusable<std::string>;

// Carries out players' commands, and answers them. Every call may throw Unavailable.
class GameCommands {
 public:
  GameCommands(Context& context, Games& games) : context_(context), games_(games) {}

  Task<Snapshot> execute(GameId id, table::Command command);

  // For a Roll or a Choose. The player hears of the throw or the move whether or not it follows the game.
  Task<Refusable<void>> play(GameId id, table::Command command, Follower& player);

 private:
  Context& context_;
  Games& games_;
};

}  // namespace serpentine::services
