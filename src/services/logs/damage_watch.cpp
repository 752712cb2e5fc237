#include <serpentine/async/log.hpp>
#include <serpentine/services/games/game_commands.hpp>
#include <serpentine/services/logs/damage_watch.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::services {

Task<> DamageWatch::poll() {
  for (const store::LogId& id : co_await context_.log().logs_of(kDamagedLogs)) {
    const Millis now = context_.scheduler.elapsed();
    if (read_at_.contains(id) && now - read_at_[id] < kRereadInterval) {
      continue;
    }
    const std::optional<TournamentId> tournament = store::tournaments::in_log(id);
    co_await (tournament ? reread_tournament(*tournament) : reread_game(id));
    read_at_[id] = now;
  }
}

Task<> DamageWatch::reread_game(GameId id) {
  const GameHandle game = games_.acquire(id);
  const auto turn = co_await game->mutex.lock();
  game->epoch.clear();  // A copy from another epoch is read again from its first event.
  co_await games_.catch_up(*game);
  if (game->state) {
    co_await bring_back({id, game->epoch, game->version()}, listing_of(*game->state));
  }
}

Task<> DamageWatch::reread_tournament(TournamentId id) {
  const TournamentHandle copy = tournaments_.acquire(id);
  const auto turn = co_await copy->mutex.lock();
  co_await tournaments_.start_over(*copy);
  if (const auto& state = copy->state) {
    co_await bring_back({store::tournaments::log_of(id), copy->epoch, copy->version()},
                        state->ended() ? store::Listing{} : listing_for(state->settings, state->organiser, ""));
  }
}

Task<> DamageWatch::bring_back(store::Append append, store::Listing listing) {
  listing.code.clear();  // Another room may have it by now.
  append.listing = std::move(listing);
  append.deadline = context_.now();
  if (co_await context_.log().append(append)) {
    log_info("log_mended", {{"log", loggable_id(append.id)}});
  }
}

}  // namespace serpentine::services
