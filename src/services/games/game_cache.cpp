#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/enum_names.hpp>
#include <serpentine/services/games/game_cache.hpp>
#include <serpentine/services/people/deleted_authors.hpp>
#include <serpentine/table/event_json.hpp>

namespace serpentine::services {
namespace {

// Decoding a longer log, or a larger board in its first event, would hold up the loop.
constexpr std::size_t kMaxBytesDecodedInline = 4096;
constexpr std::size_t kMaxEventsDecodedInline = 200;

void remember_answer(LiveGame& game, int seat, const std::optional<std::string>& request_id) {
  if (request_id) {
    game.answers.add(*game.state, *game.state->seats[seat].user, *request_id);
  }
}

void fold(LiveGame& game, const table::Event& event) {
  table::apply(*game.state, event);
  if (const auto* moved = std::get_if<table::Moved>(&event.what)) {
    remember_answer(game, moved->turn.seat, moved->request_id);
  } else if (const auto* thrown = std::get_if<table::Thrown>(&event.what)) {
    remember_answer(game, thrown->offer.seat, thrown->request_id);
  }
}

template <typename... Kinds>
bool is_one_of(const table::Event& event) {
  return (std::holds_alternative<Kinds>(event.what) || ...);
}

void send_to_followers(const LiveGame& game, const Message& message) {
  for (Follower* follower : game.followers) {
    follower->send(message);
  }
}

Message error_message(const GameId& id, const Refusal& refusal) {
  return make_message(boost::json::serialize(boost::json::object{{"type", "error"},
                                                                 {"request_id", nullptr},
                                                                 {"game", id},
                                                                 {"code", name_of(refusal.code)},
                                                                 {"message", refusal.message}}));
}

}  // namespace

GameHandle GameCache::acquire(const GameId& id) {
  GameHandle& game = games_[id];
  if (!game) {
    game = std::make_shared<LiveGame>(id, context_.scheduler);
  }
  game->used_at = context_.now();
  return game;
}

GameHandle GameCache::find(const GameId& id) const {
  const auto found = games_.find(id);
  return found == games_.end() ? nullptr : found->second;
}

Task<Refusable<GameHandle>> GameCache::current(const GameId& id) {
  GameHandle game = acquire(id);
  const auto turn = co_await game->mutex.lock();
  co_await catch_up(*game);
  if (!game->state) {
    co_return why_missing(*game);
  }
  co_return game;
}

Task<> GameCache::catch_up(LiveGame& game) {
  if (game.archived) {
    co_return;
  }
  std::string problem;
  try {
    co_await read_log(game);
    game.damaged = false;
    co_return;
  } catch (const DamagedLog& error) {
    problem = error.what();
  }
  game.state.reset();
  game.archived = false;
  if (!std::exchange(game.damaged, true)) {
    send_to_followers(game, error_message(game.id, game_damaged().value()));
  }
  on_table_changed(game);
  co_await set_aside(context_, game.id, std::move(problem));
}

Task<> GameCache::read_log(LiveGame& game) {
  GameSlice slice = co_await reader_.read(game.id, game.version());
  const bool continues = game.state && slice.epoch == game.epoch && slice.version >= game.version();
  if (game.state && !continues) {
    slice = co_await reader_.read(game.id);
  }
  std::vector<table::Event> events;
  const auto decode_all = [&] { std::ranges::transform(slice.events, std::back_inserter(events), table::decode); };
  if (slice.events.size() > kMaxEventsDecodedInline ||
      (!slice.events.empty() && slice.events[0].size() > kMaxBytesDecodedInline)) {
    co_await context_.scheduler.compute(decode_all);
  } else {
    decode_all();
  }
  if (!continues && !events.empty()) {
    auto* created = std::get_if<table::Created>(&events.front().what);
    require_intact(created != nullptr && created->id == game.id, "a game's first event is wrong");
    require_intact(!slice.archived || std::ranges::any_of(events, is_one_of<table::Ended>), "a game's end is missing");
    game.author_unchecked = co_await erase_words_if_deleted(context_, *created) == Words::unchecked;
  }
  co_await learn_names(game, events);
  game.archived = slice.archived;
  if (continues) {
    announce(game, events, slice.events);
  } else {
    start_over(game, slice, events);
  }
}

void GameCache::start_over(LiveGame& game, const GameSlice& slice, const std::vector<table::Event>& events) {
  game.epoch = slice.epoch;
  game.answers = {};
  if (events.empty()) {
    if (std::exchange(game.state, std::nullopt)) {
      send_to_followers(game, error_message(game.id, {Code::not_found, "This room was lost. Open a new one."}));
    }
  } else {
    game.seed = reading_stored([&] { return ServerSeed::from_hex(slice.secret); });
    game.state.emplace(std::get<table::Created>(events[0].what), events[0].at);
    share_layout(game);
    std::for_each(events.begin() + 1, events.end(), [&](const table::Event& event) { fold(game, event); });
    if (!game.followers.empty()) {
      send_to_followers(game, snapshot_message(game));
      on_position_changed(game);
    }
  }
  on_table_changed(game);
}

void GameCache::share_layout(LiveGame& game) {
  Board& board = game.state->settings.board;
  const auto own = std::make_shared<const Layout>(Layout{board, table::board_and_rules_text(*game.state)});
  game.layout = layouts_.try_emplace(own->board_and_rules, own).first->second;
  board = game.layout->board;
}

Task<> GameCache::learn_names(LiveGame& game, const std::vector<table::Event>& events) {
  std::vector<UserId> unknown;
  const auto consider = [&](const UserId& user) {
    if (!game.names.contains(user) && std::ranges::find(unknown, user) == unknown.end()) {
      unknown.push_back(user);
    }
  };
  for (const table::Event& event : events) {
    if (const auto* seated = std::get_if<table::Seated>(&event.what); seated != nullptr && seated->user) {
      consider(*seated->user);
    }
  }
  if (game.state && game.names_missing) {
    std::ranges::for_each(game.state->members, consider, &table::Member::user);
  }
  if (unknown.empty()) {
    co_return;
  }
  try {
    const auto* created = events.empty() ? nullptr : std::get_if<table::Created>(&events.front().what);
    const bool is_public = created != nullptr ? created->settings.is_public : game.state->settings.is_public;
    learn(game, co_await context_.backend.accounts().find_users(std::move(unknown)), is_public);
    game.names_missing = false;
  } catch (const Unavailable&) {
    game.names_missing = true;  // A game is better played under a stand-in name than stopped.
  }
}

void GameCache::learn(LiveGame& game, const std::vector<User>& users, bool is_public) const {
  for (const User& user : users) {
    game.names[user.id] = is_public ? context_.name_filter.for_strangers(user).name : user.name;
  }
}

Task<> GameCache::refresh_names(std::function<bool(const LiveGame&, const UserId&)> may_be_stale) {
  std::vector<std::pair<GameHandle, std::vector<UserId>>> stale;
  for (const auto& [id, game] : games_) {
    std::vector<UserId> users;
    for (const auto& [user, name] : game->names) {
      if (game->state && may_be_stale(*game, user)) {
        users.push_back(user);
      }
    }
    if (!users.empty()) {
      stale.emplace_back(game, std::move(users));
    }
  }
  for (const auto& [game, users] : stale) {
    const std::vector<User> found = co_await context_.backend.accounts().find_users(users);
    const table::UserNames before = game->names;
    learn(*game, found, !game->state || game->state->settings.is_public);
    if (game->state && game->names != before) {
      send_to_followers(*game, snapshot_message(*game));
    }
  }
}

void GameCache::forget_labels_of(const UserId& user) {
  for (const auto& [id, game] : games_) {
    for (const int seat : game->state ? game->state->seats_of(user) : std::vector<int>()) {
      game->state->seats[seat].label.reset();
    }
  }
}

void GameCache::let_go_of_ended_games(const UserId& user) {
  for (const auto& [id, game] : games_) {
    if (game->state && game->state->ended() && game->state->member(user) != nullptr) {
      game->outdated = true;
    }
  }
}

Task<> GameCache::check_authors(const std::set<UserId>& changed) {
  const auto is_doubtful = [&](const LiveGame& game) {
    // One that is being loaded may have been checked just before the change.
    if (!game.state) {
      return !changed.empty();
    }
    const std::optional<UserId>& author = game.state->settings.board_author;
    return game.author_unchecked || (author && changed.contains(*author));
  };
  std::vector<GameHandle> doubtful;
  for (const auto& [id, game] : games_) {
    if (is_doubtful(*game)) {
      doubtful.push_back(game);
    }
  }
  for (const GameHandle& game : doubtful) {
    const auto turn = co_await game->mutex.lock();
    if (!game->state || !is_doubtful(*game)) {
      continue;
    }
    const Words words = co_await erase_words_if_deleted(context_, game->id, game->state->settings);
    game->author_unchecked = words == Words::unchecked;
    if (words == Words::erased) {
      share_layout(*game);
      send_to_followers(*game, snapshot_message(*game));
    }
  }
}

void GameCache::announce(LiveGame& game, const std::vector<table::Event>& stored,
                         const std::vector<std::string>& lines) {
  bool table_changed = false;
  for (std::size_t index = 0; index < stored.size(); ++index) {
    const table::Event& event = stored[index];
    fold(game, event);
    table_changed = table_changed || !event.is_part_of_turn();
    if (!game.followers.empty()) {
      send_to_followers(
          game, make_message(event.is_part_of_turn() ? table::move_message(lines[index], game.id, game.version())
                                                     : table::table_message(event, *game.state, game.names)));
    }
  }
  if (std::ranges::any_of(stored, is_one_of<table::Started, table::Moved, table::Departed, table::Ended>)) {
    on_position_changed(game);
  }
  if (table_changed) {
    on_table_changed(game);
  }
}

Message GameCache::snapshot_message(const LiveGame& game) const {
  return make_message(fmt::format(R"({{"type":"snapshot","game":"{}","version":{},"epoch":"{}","time":{},"state":{}}})",
                                  game.id, game.version(), game.epoch, to_millis(context_.now()), game.snapshot()));
}

void GameCache::evict_unused() {
  const auto unused = [](const GameHandle& game) {
    return game.use_count() == 1 && game->followers.empty() && !game->tick_wanted;
  };
  const bool crowded = std::ranges::count_if(games_, unused, &Games::value_type::second) > kMaxUnfollowed;
  const Time now = context_.now();
  std::erase_if(games_, [&](const Games::value_type& entry) {
    const GameHandle& game = entry.second;
    const bool evicted =
        unused(game) && (crowded || !game->state || game->outdated || now - game->used_at > kUnfollowedLife);
    if (evicted && game->subscribed) {
      context_.backend.notifications().unsubscribe(game->id);
    }
    return evicted;
  });
  std::erase_if(layouts_, [](const auto& entry) { return entry.second.use_count() == 1; });
}

}  // namespace serpentine::services
