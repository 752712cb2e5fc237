#include <algorithm>
#include <span>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/games/game_followers.hpp>
#include <serpentine/services/games/notice.hpp>
#include <serpentine/services/outage.hpp>
#include <serpentine/table/event_json.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kGamesPerCheck = 500;

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::ranges::find(range, value) != range.end();
}

bool is_player(const LiveGame& game, const Follower& follower) {
  return game.state && game.state->member(follower.user()) != nullptr;
}

std::vector<UserId> connected_players(const LiveGame& game) {
  std::vector<UserId> users;
  if (!game.state || game.state->ended()) {
    return users;
  }
  const auto consider = [&](const Follower* follower) {
    if (follower != nullptr && is_player(game, *follower) && !contains(users, follower->user())) {
      users.push_back(follower->user());
    }
  };
  std::ranges::for_each(game.followers, consider);
  consider(game.arriving);
  return users;
}

}  // namespace

GameFollowers::GameFollowers(Context& context, GameCache& cache, GameCommands& game_commands, LiveChances& live_chances,
                             UserSockets& user_sockets)
    : context_(context), cache_(cache), commands_(game_commands), chances_(live_chances), user_sockets_(user_sockets) {
  cache_.on_table_changed = [this](LiveGame& game) {
    report_presence(game);
    queue_review(game);
  };
  context_.backend.notifications().set_listener(this);
}

GameFollowers::~GameFollowers() {
  context_.backend.notifications().set_listener(nullptr);
}

Task<Refusable<std::size_t>> GameFollowers::watch(GameId id, Follower& follower) {
  const GameHandle game = cache_.acquire(id);
  const auto turn = co_await game->mutex.lock();
  // Before reading, so that no event falls between the two.
  if (!std::exchange(game->subscribed, true)) {
    co_await context_.backend.notifications().subscribe(id);
  }
  co_await cache_.catch_up(*game);
  if (game->state && is_player(*game, follower)) {
    // Before the snapshot, so that it shows the player back in their seat.
    game->arriving = &follower;
    const OnExit arrived([&] { game->arriving = nullptr; });
    report_presence(*game);
    if (game->tick_wanted) {
      co_await despite_outage(commands_.review_locked(*game));
    }
  }
  if (!game->state) {
    co_return why_missing(*game);
  }
  if (!contains(game->followers, &follower)) {
    game->followers.insert(is_player(*game, follower) ? game->followers.begin() : game->followers.end(), &follower);
  }
  const Message snapshot = cache_.snapshot_message(*game);
  follower.send(snapshot);
  chances_.tell(*game, follower);
  co_return snapshot->size();
}

void GameFollowers::unwatch(const GameId& id, Follower& follower) {
  const GameHandle game = cache_.find(id);
  if (!game) {
    return;
  }
  std::erase(game->followers, &follower);
  // On shutdown nobody has left: the back end gives up this node's presence as a whole.
  if (!context_.stopping && contains(game->entered, follower.user())) {
    report_presence(*game);
    queue_review(*game);
  }
}

Version GameFollowers::announced_version(const GameId& id) const {
  const GameHandle game = cache_.find(id);
  return game ? game->version() : 0;
}

void GameFollowers::report_presence(LiveGame& game) {
  store::Presence& presence = context_.backend.presence();
  const std::vector<UserId> before = std::exchange(game.entered, connected_players(game));
  for (const UserId& user : before) {
    if (!contains(game.entered, user)) {
      presence.leave(game.id, user);
      game.tick_wanted = game.tick_wanted || (game.state && !game.state->ended());
    }
  }
  for (const UserId& user : game.entered) {
    if (!contains(before, user)) {
      presence.enter(game.id, user);
    }
    // Also when another node has just recorded an absence that it read before this player came.
    game.tick_wanted = game.tick_wanted || !game.state->member(user)->present;
  }
}

void GameFollowers::queue_review(LiveGame& game) {
  if (game.tick_wanted && !context_.stopping && !std::exchange(game.tick_queued, true)) {
    context_.tasks.spawn(despite_outage(run_queued_review(cache_.acquire(game.id))));
  }
}

Task<> GameFollowers::run_queued_review(GameHandle game) {
  const OnExit done([&] { game->tick_queued = false; });
  const auto turn = co_await game->mutex.lock();
  while (game->tick_wanted) {
    co_await commands_.review_locked(*game);
  }
}

void GameFollowers::on_appended(store::Appended appended) {
  GameHandle game = cache_.find(appended.id);
  if (game && game->state && !context_.stopping) {
    context_.tasks.spawn(despite_outage(take_in(std::move(game), std::move(appended))));
  }
}

Task<> GameFollowers::take_in(GameHandle game, store::Appended appended) {
  const auto turn = co_await game->mutex.lock();
  const bool same_epoch = game->state && appended.epoch == game->epoch;
  if (same_epoch && appended.after < game->version()) {
    co_return;
  }
  if (!same_epoch || appended.after > game->version()) {
    co_return co_await cache_.catch_up(*game);
  }
  std::vector<table::Event> events;
  std::ranges::transform(appended.events, std::back_inserter(events), table::decode);
  co_await cache_.learn_names(*game, events);
  cache_.announce(*game, events, appended.events);
}

void GameFollowers::on_notice(const store::LogId& id, const std::string& notice) {
  if (id.starts_with(kUserChannelMark)) {
    return user_sockets_.deliver(id, notice);
  }
  const GameHandle game = cache_.find(id);
  if (!game) {
    return;
  }
  auto [readers, text] = decode_notice(notice);
  const Message message = make_message(std::move(text));
  for (Follower* follower : game->followers) {
    if (contains(readers, follower->user())) {
      follower->send(message);
    }
  }
}

Task<> GameFollowers::catch_up(GameHandle game) {
  const OnExit done([&] { game->catch_up_queued = false; });
  const auto turn = co_await game->mutex.lock();
  co_await cache_.catch_up(*game);
}

Task<> GameFollowers::check_all() {
  cache_.evict_unused();
  std::vector<GameHandle> games;
  for (const auto& [id, game] : cache_.games()) {
    if (game->tick_wanted || (!game->followers.empty() && game->state && !game->archived)) {
      games.push_back(game);
    }
  }
  for (std::span<const GameHandle> left(games); !left.empty();) {
    const auto batch = left.first(std::min(left.size(), kGamesPerCheck));
    left = left.subspan(batch.size());
    std::vector<store::LogId> ids;
    std::ranges::transform(batch, std::back_inserter(ids), &LiveGame::id);
    const store::Heads heads = co_await context_.log().heads(std::move(ids));
    for (std::size_t index = 0; index < batch.size(); ++index) {
      LiveGame& game = *batch[index];
      const bool same_epoch = heads.epoch == game.epoch;
      // A log is let go only when the archive has it, and a copy that has seen the end has nothing to read there.
      game.archived = game.archived || (same_epoch && heads.versions[index] == 0 && game.state && game.state->ended());
      const bool differs = !game.archived && (!same_epoch || heads.versions[index] != game.version());
      if (differs && !std::exchange(game.catch_up_queued, true)) {
        context_.tasks.spawn(despite_outage(catch_up(batch[index])));
      }
      queue_review(game);
    }
  }
}

}  // namespace serpentine::services
