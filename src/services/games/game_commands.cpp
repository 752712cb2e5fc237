#include <algorithm>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/games/game_commands.hpp>
#include <serpentine/table/clocks.hpp>
#include <serpentine/table/event_json.hpp>

namespace serpentine::services {
namespace {

bool is_move(const table::Event& event) {
  return std::holds_alternative<table::Moved>(event.what);
}

std::optional<Version> earlier_answer(const LiveGame& game, const table::Command& command) {
  const table::Roll* request = std::get_if<table::Roll>(&command);
  request = request != nullptr ? request : std::get_if<table::Choose>(&command);
  return request == nullptr ? std::nullopt : game.answers.find(*game.state, request->user, request->request_id);
}

std::vector<std::string> encode_all(const std::vector<table::Event>& events) {
  std::vector<std::string> encoded;
  std::ranges::transform(events, std::back_inserter(encoded), table::encode);
  return encoded;
}

}  // namespace

store::Listing listing_of(const table::State& state) {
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

store::NewLog new_log(const table::Decision& opening, const ServerSeed& seed, const table::Pace& pace) {
  return {opening.state.id, seed.reveal(), encode_all(opening.events), listing_of(opening.state),
          table::next_tick(opening.state, pace)};
}

Task<Refusable<std::string>> GameCommands::execute(GameId id, table::Command command) {
  const GameHandle game = cache_.acquire(id);
  const auto turn = co_await game->mutex.lock();
  const auto outcome = co_await carry_out(*game, std::move(command));
  co_return outcome.transform([&](const Outcome&) { return game->snapshot(); });
}

Task<Refusable<void>> GameCommands::play(GameId id, table::Command command, Follower& player) {
  const GameHandle game = cache_.acquire(id);
  const auto turn = co_await game->mutex.lock();
  const auto outcome = co_await carry_out(*game, std::move(command));
  if (!outcome) {
    co_return tl::unexpected(outcome.error());
  }
  if (outcome->repeat_of) {
    player.send(co_await original_move(*game, *outcome->repeat_of));
  } else if (std::ranges::find(game->followers, &player) == game->followers.end()) {
    const auto move = std::ranges::find_if(outcome->events, &table::Event::is_part_of_turn);
    const Version version = game->version() - (outcome->events.end() - move) + 1;
    player.send(make_message(table::move_message(table::encode(*move), id, version)));
  }
  co_return Refusable<void>{};
}

std::optional<Time> GameCommands::postponed_deadline(const GameId& id) const {
  const GameHandle game = cache_.find(id);
  const Millis delay = game && game->state ? store_delay_in_turn(*game->state) : Millis::zero();
  if (delay == Millis::zero()) {
    return std::nullopt;
  }
  return table::turn_deadline(*game->state).transform([&](Time deadline) { return deadline + delay; });
}

Millis GameCommands::store_delay_in_turn(const table::State& state) const {
  return context_.store_delays.longest_in_last(context_.now() - std::max(state.turn_began_at, state.clocks_from));
}

// Players are told one delay late. In a cluster the news and their answer may also wait behind reviews on their own
// node, which this one cannot see. That is bounded, since a longer delay there counts as an outage.
table::Pace GameCommands::pace_for(const table::State& state) const {
  constexpr int kCallsInTheWay = 5;
  const Millis delay = store_delay_in_turn(state);
  table::Pace pace = context_.config.pace;
  pace.grace = delay + kCallsInTheWay * std::min(delay, store::kOutageGap);
  return pace;
}

Task<> GameCommands::meet_deadline(GameHandle game) {
  const auto turn = co_await game->mutex.lock();
  co_await review_locked(*game);
}

Task<> GameCommands::review_locked(LiveGame& game) {
  game.tick_wanted = false;
  try {
    co_await carry_out(game, table::Tick{});
  } catch (const Unavailable&) {
    game.tick_wanted = true;
    throw;
  }
}

Task<Refusable<GameCommands::Outcome>> GameCommands::carry_out(LiveGame& game, table::Command command) {
  // A review is asked for only about a game that exists; any other command may name one that does not.
  const bool is_review = std::holds_alternative<table::Tick>(command);
  try {
    co_return co_await decide_and_commit(game, std::move(command));
  } catch (const Unavailable&) {
    if (game.state ? !game.state->ended() : is_review) {
      ++context_.counters.store_failures;
      uptime_.note_failure(context_.now());
    }
    throw;
  }
}

Task<Refusable<GameCommands::Outcome>> GameCommands::decide_and_commit(LiveGame& game, table::Command command) {
  auto* const review = std::get_if<table::Tick>(&command);
  for (int attempt = 0; attempt < kMaxAttempts; ++attempt) {
    // An append checks the copy by itself. Any other answer is given only from a copy that has just been checked.
    const bool checked = attempt > 0 || !game.state;
    if (checked) {
      co_await cache_.catch_up(game);
    }
    if (!game.state) {
      co_return why_missing(game);
    }
    if (const auto repeat_of = earlier_answer(game, command)) {
      if (checked) {
        co_return Outcome{.repeat_of = repeat_of};
      }
      continue;
    }
    if (review != nullptr) {
      review->connected = co_await context_.store_delays.measure(context_.backend.presence().connected(game.id));
      review->serving_since = uptime_.serving_since(context_.now());
    }
    // Asking at every command has it ready by the bot's first choice.
    const Forecaster* forecaster = game.state->has_hard_choices() ? forecasts_.for_game(game) : nullptr;
    const Time now = context_.now();
    const table::Pace pace = pace_for(*game.state);
    auto decision =
        table::decide(*game.state, command, {now, pace, *game.seed, forecaster, uptime_.serving_since(now)});
    // A review that changes nothing still puts back the deadline that was claimed for it.
    const bool appends = decision && (!decision->events.empty() || (review != nullptr && !game.archived));
    if (appends ? co_await commit(game, *decision) : checked) {
      co_return std::move(decision).transform(
          [](table::Decision made) { return Outcome{.events = std::move(made.events)}; });
    }
  }
  throw Unavailable("other nodes keep changing this game");
}

Task<bool> GameCommands::commit(LiveGame& game, const table::Decision& decision) {
  const table::State& after = decision.state;
  const auto moves = std::ranges::count_if(decision.events, is_move);
  const std::vector<std::string> lines = encode_all(decision.events);
  store::Append append{.id = game.id,
                       .epoch = game.epoch,
                       .expected_version = game.version(),
                       .events = lines,
                       .deadline = table::next_tick(after, pace_for(after)),
                       .closes = after.ended() && !game.state->ended()};
  if (moves < std::ssize(decision.events) && listing_of(after) != listing_of(*game.state)) {
    append.listing = listing_of(after);
  }
  co_await cache_.learn_names(game, decision.events);
  if (!co_await context_.store_delays.measure(context_.log().append(std::move(append)))) {
    ++context_.counters.append_conflicts;
    co_return false;
  }
  context_.counters.moves += moves;
  // The deadline that was just stored is by the clock as it was.
  game.tick_wanted = game.tick_wanted || (!after.ended() && clock_went_back(after.changed_at, context_.now()));
  cache_.announce(game, decision.events, lines);
  co_return true;
}

Task<Message> GameCommands::original_move(const LiveGame& game, Version version) {
  const GameSlice slice = co_await reader_.read(game.id, version - 1, 1);
  if (slice.events.empty()) {
    throw Unavailable("the store changed while a move was being read");
  }
  co_return make_message(table::move_message(slice.events.front(), game.id, version));
}

}  // namespace serpentine::services
