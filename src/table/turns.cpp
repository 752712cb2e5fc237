#include <serpentine/fairness/record.hpp>
#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/table/play.hpp>
#include <serpentine/table/turns.hpp>

namespace serpentine::table {
namespace {

int misses_after(const State& state, const Seat& seat, Thrower by) {
  if (by == Thrower::player) {
    return 0;
  }
  // Someone who is away is covered by the hold, however short the clock is. Someone slow to choose has at least thrown.
  const bool missed = by == Thrower::clock && !state.thrown && state.member(*seat.user)->present;
  return seat.misses + (missed ? 1 : 0);
}

std::optional<Time> deadline_for(const State& state, std::optional<int> seat, Time now) {
  if (!state.has_clock() || state.paused || !seat || state.seats[*seat].control() != Control::human) {
    return std::nullopt;
  }
  return now + std::chrono::seconds{state.settings.turn_seconds};
}

VerifiableDice dice_of(const Draft& draft) {
  return {draft.world().seed, draft.state().id, draft.state().client_seeds()};
}

void add_move(Draft& draft, TurnResult turn, Thrower by, std::optional<std::string> request_id) {
  const State& state = draft.state();
  const bool at_limit = turn.turn + 1 >= kTurnLimit;
  const int seat = turn.seat;
  const int misses = misses_after(state, state.seats[seat], by);
  const auto deadline = at_limit ? std::nullopt : deadline_for(state, turn.next_seat, draft.world().now);
  draft.add(Moved{std::move(turn), by, std::move(request_id), misses, deadline});

  if (state.game->over()) {
    draft.end(EndReason::completed);
  } else if (at_limit) {
    draft.end(EndReason::turn_limit);
  } else if (misses >= kMissesToForfeit && state.in_play(seat)) {
    depart(draft, {seat}, DepartureReason::missed_turns);
  }
}

TurnResult turn_from(const State& state, const Offer& offer, const Choice& item, Dice& dice) {
  return GameState(*state.game).choose(state.settings.board, state.settings.rules, offer, item, dice);
}

// From the game's id, which is public, so that an easy bot's whims are the same on every node and say nothing of the
// dice.
std::uint64_t whim_seed(const GameId& id) {
  constexpr std::uint64_t kMultiplier = 131;
  std::uint64_t seed = 0;
  for (const unsigned char byte : id) {
    seed = seed * kMultiplier + byte;
  }
  return seed;
}

}  // namespace

void throw_dice(Draft& draft, Thrower by, std::optional<std::string> request_id) {
  const State& state = draft.state();
  VerifiableDice dice = dice_of(draft);
  Offer offer = state.game->throw_dice(state.settings.board, state.settings.rules, dice);
  if (offer.has_choice() && by != Thrower::clock) {
    const auto deadline = deadline_for(state, offer.seat, draft.world().now);
    draft.add(Thrown{std::move(offer), by, std::move(request_id), deadline});
  } else {
    add_move(draft, turn_from(state, offer, {}, dice), by, std::move(request_id));
  }
}

void choose(Draft& draft, const Choice& item, Thrower by, std::optional<std::string> request_id) {
  VerifiableDice dice = dice_of(draft);
  add_move(draft, turn_from(draft.state(), *draft.state().thrown, item, dice), by, std::move(request_id));
}

Choice bot_choice(const State& state, const Forecaster* forecaster) {
  const Offer& offer = *state.thrown;
  const BotLevel level = state.seats[offer.seat].bot.value_or(BotLevel::medium);
  const BotSetup bot{.level = level, .seed = whim_seed(state.id), .forecaster = forecaster};
  return choice_by(bot, state.settings.board, state.settings.rules, *state.game, offer);
}

}  // namespace serpentine::table
