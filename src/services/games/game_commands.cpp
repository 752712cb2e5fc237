#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/games/game_commands.hpp>

namespace serpentine::services {

Task<Snapshot> GameCommands::execute(GameId id, table::Command command) {
  const GameHandle game = games_.acquire(id);
  co_return (co_await game->execute(std::move(command))).transform([&](bool) { return snapshot_of(*game); });
}

Task<Refusable<void>> GameCommands::play(GameId id, table::Command command, Follower& player) {
  const GameHandle game = games_.acquire(id);
  const table::Roll request = *table::request_in(command);
  const Refusable<bool> is_new = co_await game->execute(std::move(command));
  const auto is_player = [&](const auto& entry) { return entry.follower == &player; };
  if (!is_new || (*is_new && std::ranges::any_of(game->followers, is_player))) {
    co_return is_new.transform([](bool) {});
  }
  const std::optional<Version> answer = game->state()->answer_to(request.user, request.request_id);
  const StoredLog log = answer ? co_await read_log<GameLog>(context_, id, *answer - 1, 1) : StoredLog();
  if (log.events.empty()) {
    throw Unavailable("the store changed while a move was being read");
  }
  player.send(make_message(table::move_message(log.events.front(), id, *answer)));
  co_return Refusable<void>{};
}

}  // namespace serpentine::services
