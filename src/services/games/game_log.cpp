#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/logs/replica_impl.hpp>

namespace serpentine::services {

template class Replica<GameLog>;

store::Listing GameLog::listing(const State& state) {
  const std::vector<UserId> users = state.active_users();
  store::Listing listing{.code = state.status == table::Status::waiting ? state.code : "", .members = users};
  if (state.settings.is_public) {
    std::ranges::transform(users, std::back_inserter(listing.members), store::as_public_player);
    if (state.status == table::Status::playing && state.members.size() > 1) {
      listing.members.emplace_back(store::kPublicGames);
    }
  }
  return listing;
}

store::EndedGame GameLog::read_ended(const GameId& id, store::Slice log) {
  table::History history = table::read_history(log.events);
  require_intact(history.state.id == id && history.state.ended(), "a closed log is not that of an ended game");
  return {{std::move(log.secret), std::move(log.events)}, std::move(history)};
}

Task<> GameLog::archive(sql::Database& database, const std::vector<Ended>& games) {
  co_await store::Archive(database).store(games);
}

Task<store::Slice> GameLog::read_archive(sql::Database& database, GameId id) {
  store::StoredGame game = (co_await store::Archive(database).read(std::move(id))).value_or(store::StoredGame());
  co_return store::Slice{.secret = std::move(game.server_seed), .events = std::move(game.events)};
}

std::string snapshot_of(const LiveGame& game) {
  return table::snapshot(*game.state(), game.local.names, game.local.layout->board_and_rules);
}

Message snapshot_message(const LiveGame& game, Time now) {
  return make_message(fmt::format(R"({{"type":"snapshot","game":"{}","version":{},"epoch":"{}","time":{},"state":{}}})",
                                  game.id(), game.version(), game.epoch(), to_millis(now), snapshot_of(game)));
}

void send_to_followers(const LiveGame& game, const Message& message) {
  for (const auto& entry : game.followers) {
    if (!entry.role.arriving) {
      entry.follower->send(message);
    }
  }
}

}  // namespace serpentine::services
