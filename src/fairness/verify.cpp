#include <algorithm>
#include <array>
#include <span>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/fairness/verify.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/rules/game_state.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

// Each check throws InvalidInput, as the rules and the dice do for a record that asks the impossible of them.
namespace serpentine {
namespace {

constexpr std::size_t kMaxShownCharacters = 120;

std::string show(const boost::json::value& value) {
  return escape(boost::json::serialize(value), kMaxShownCharacters);
}

void check_expectations(const Record& record, const Expectations& expected) {
  if (expected.commitment && digest_from_hex(*expected.commitment) != digest_from_hex(record.commitment)) {
    throw InvalidInput("the record's commitment is not the one that you saved");
  }
  if (expected.client_seed && std::ranges::count(record.client_seeds, *expected.client_seed) == 0) {
    throw InvalidInput("your client seed " + quote(*expected.client_seed) + " is not among the record's");
  }
}

ServerSeed committed_seed(const Record& record) {
  if (!record.server_seed) {
    throw InvalidInput("the game has not ended: its server seed is still secret, so the dice cannot be checked yet");
  }
  const ServerSeed seed = ServerSeed::from_hex(*record.server_seed);
  if (digest_from_hex(seed.commitment()) != digest_from_hex(record.commitment)) {
    throw InvalidInput("the server seed does not match the commitment");
  }
  return seed;
}

void check_never_started(const Record& record) {
  const bool has_ranks = record.ranks && !record.ranks->empty();
  if (!record.client_seeds.empty() || !record.turns.empty() || !record.departures.empty() || has_ranks) {
    throw InvalidInput("the record tells of play, but has no first seat");
  }
  if (!ended_early(record)) {
    throw InvalidInput("the game never started, yet is not marked as abandoned or expired");
  }
}

[[noreturn]] void refuse_turn(const TurnResult& recorded, const TurnResult& actual) {
  if (recorded.turn == actual.turn && recorded.faces != actual.faces) {
    throw InvalidInput(fmt::format("turn {}: the record shows a throw of {}, but the seeds give {}", actual.turn,
                                   show(to_json(recorded).at("faces")), show(to_json(actual).at("faces"))));
  }
  boost::json::object claimed = to_json(recorded);
  boost::json::object truth = to_json(actual);
  // Either may have keys that the other lacks, which then read as null.
  const boost::json::object keys = claimed.size() > truth.size() ? claimed : truth;
  const auto differs = [&](const auto& member) { return claimed[member.key()] != truth[member.key()]; };
  const std::string_view key = std::ranges::find_if(keys, differs)->key();
  throw InvalidInput(fmt::format("turn {}: the record has \"{}\": {}, but the rules give {}", actual.turn, key,
                                 show(claimed[key]), show(truth[key])));
}

TurnResult play_as_recorded(GameState& state, const Record& record, const TurnResult& recorded, Dice& dice) {
  const Offer offer = state.throw_dice(record.board, record.rules, dice);
  // After a forged throw, the fault to name is the throw and not the item.
  const Choice item = recorded.faces == offer.faces ? recorded.item : Choice();
  try {
    TurnResult turn = state.choose(record.board, record.rules, offer, item, dice);
    if (!recorded.power_ups) {
      turn.power_ups.reset();  // It follows from the seeds and the choices, so a record need not repeat it.
    }
    return turn;
  } catch (const InvalidInput& refusal) {
    throw InvalidInput(fmt::format("turn {}: {}", offer.turn, refusal.what()));
  }
}

TurnResult as_last_turn(TurnResult turn) {
  turn.next_seat.reset();
  return turn;
}

// Applies the departures that come before the next turn, and returns the later ones.
std::span<const Departure> apply_departures(GameState& state, std::span<const Departure> pending) {
  for (; !pending.empty() && pending.front().before_turn == state.turn(); pending = pending.subspan(1)) {
    const int seat = pending.front().seat;
    if (state.over() || !state.in_play(seat)) {
      throw InvalidInput(fmt::format("seat {} leaves before turn {}, when it is not playing", seat, state.turn()));
    }
    state.leave(seat);
  }
  return pending;
}

GameState replay(const Record& record, const ServerSeed& seed) {
  const auto seats = static_cast<int>(record.client_seeds.size());
  if (seats < 2) {
    throw InvalidInput("the record has client seeds for fewer than two seats");
  }
  VerifiableDice dice(seed, record.id, record.client_seeds);
  GameState state(seats, dice.first_seat(seats));
  if (state.next_seat() != record.first_seat) {
    throw InvalidInput(fmt::format("the record gives the first turn to seat {}, but the seeds give it to seat {}",
                                   *record.first_seat, *state.next_seat()));
  }
  std::span<const Departure> pending = apply_departures(state, record.departures);
  for (const TurnResult& recorded : record.turns) {
    if (state.over() || state.turn() == kTurnLimit) {
      throw InvalidInput(fmt::format("turn {} comes after the end of the game", state.turn()));
    }
    const TurnResult actual = play_as_recorded(state, record, recorded, dice);
    // The rules know nothing of the limit, so the last turn before it may or may not name a next seat.
    if (recorded != actual && !(state.turn() == kTurnLimit && recorded == as_last_turn(actual))) {
      refuse_turn(recorded, actual);
    }
    pending = apply_departures(state, pending);
  }
  if (!pending.empty()) {
    throw InvalidInput(fmt::format("the departure of seat {} before turn {} is out of order or outside the game",
                                   pending.front().seat, pending.front().before_turn));
  }
  return state;
}

void check_ending(const Record& record, const GameState& state) {
  const bool at_limit = state.turn() == kTurnLimit;
  if (!state.over() && !at_limit && !ended_early(record)) {
    throw InvalidInput(fmt::format("the record stops after {} turns, before the game is over", state.turn()));
  }
  const bool reason_fits = !record.end_reason || ended_early(record) ||
                           (record.end_reason == "completed" && state.over()) ||
                           (record.end_reason == "turn_limit" && at_limit);
  if (!reason_fits) {
    throw InvalidInput("the end reason " + quote(*record.end_reason) + " does not fit the turns");
  }
  if (!record.ranks) {
    throw InvalidInput("the game has ended, but the record has no ranks");
  }
  const std::vector<int> ranks = state.ranks();
  if (*record.ranks != ranks) {
    throw InvalidInput(fmt::format("the record's ranks are wrong: the rules give [{}]", fmt::join(ranks, ",")));
  }
}

}  // namespace

std::optional<std::string> find_problem(const Record& record, const Expectations& expectations) {
  try {
    check_expectations(record, expectations);
    check_rules(record.rules);
    const ServerSeed seed = committed_seed(record);
    if (record.first_seat) {
      check_ending(record, replay(record, seed));
    } else {
      check_never_started(record);
    }
  } catch (const InvalidInput& problem) {
    return problem.what();
  }
  return std::nullopt;
}

bool ended_early(const Record& record) {
  constexpr std::array kReasons{"abandoned", "expired", "time_limit", "cancelled"};
  return std::ranges::count(kReasons, record.end_reason.value_or("")) > 0;
}

}  // namespace serpentine
