#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/games/game_followers.hpp>
#include <serpentine/services/games/game_hooks.hpp>
#include <serpentine/services/games/notice.hpp>
#include <serpentine/services/games/presence.hpp>
#include <serpentine/table/clocks.hpp>

namespace serpentine::services {

Task<Refusable<std::size_t>> GameFollowers::watch(GameId id, Follower& follower, bool with_chances) {
  const GameHandle game = games_.acquire(id);
  const bool is_player = co_await game->subscribe() && game->state()->member(follower.user()) != nullptr;
  if (is_player) {
    // Before the snapshot, so that it shows the player back in their seat.
    const GameLog::Role arriving{.arriving = true};
    game->followers.add(follower, arriving);
    const OnExit arrived([&] { game->followers.remove(follower, arriving); });
    report_presence(context_, *game);
    if (game->local.tick_wanted) {
      co_await despite_outage(tick(context_, *game));
    }
  }
  if (!game->state()) {
    co_return game->why_missing();
  }
  game->followers.remove(follower);
  game->followers.add(follower, {.wants_chances = with_chances}, is_player);
  const Message snapshot = snapshot_message(*game, context_.now());
  follower.send(snapshot);
  tell_chances(forecasts_, *game, &follower);
  co_return snapshot->size();
}

void GameFollowers::unwatch(const GameId& id, Follower& follower) {
  const GameHandle game = games_.find(id);
  if (!game) {
    return;
  }
  game->followers.remove(follower);
  // On shutdown nobody has left: the back end gives up this node's presence as a whole.
  if (!context_.stopping && std::ranges::count(game->local.entered, follower.user()) > 0) {
    report_presence(context_, *game);
    tick_if_wanted(context_, *game);
  }
}

Version GameFollowers::announced_version(const GameId& id) const {
  const GameHandle game = games_.find(id);
  return game ? game->version() : 0;
}

std::optional<Time> GameFollowers::postponed_deadline(const GameId& id) const {
  const GameHandle game = games_.find(id);
  const Millis delay = game && game->state() ? store_delay_in_turn(context_, *game->state()) : Millis::zero();
  if (delay == Millis::zero()) {
    return std::nullopt;
  }
  return table::turn_deadline(*game->state()).transform([&](Time deadline) { return deadline + delay; });
}

void GameFollowers::deliver(const GameId& id, const std::string& notice) {
  const GameHandle game = games_.find(id);
  if (!game) {
    return;
  }
  auto [readers, text] = decode_notice(notice);
  const Message message = make_message(std::move(text));
  for (const auto& entry : game->followers) {
    if (!entry.role.arriving && std::ranges::count(readers, entry.follower->user()) > 0) {
      entry.follower->send(message);
    }
  }
}

}  // namespace serpentine::services
