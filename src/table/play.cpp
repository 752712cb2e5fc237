#include <algorithm>

#include <fmt/core.h>

#include <serpentine/fairness/record.hpp>
#include <serpentine/fairness/verifiable_dice.hpp>
#include <serpentine/table/play.hpp>

namespace serpentine::table {
namespace {

Refusable<void> require_playing(const State& state) {
  if (state.status == Status::playing) {
    return {};
  }
  return refuse(Code::not_playing, state.ended() ? "This game has ended." : "This game has not started yet.");
}

int misses_after(const State& state, const Seat& seat, Thrower by) {
  if (by == Thrower::player) {
    return 0;
  }
  // Someone who is away is covered by the hold, however short the clock is.
  const bool missed = by == Thrower::clock && state.member(*seat.user)->present;
  return seat.misses + (missed ? 1 : 0);
}

std::optional<Time> deadline_after(const State& state, const TurnResult& turn, Time now) {
  if (!state.has_clock() || !turn.next_seat || state.seats[*turn.next_seat].control() != Control::human) {
    return std::nullopt;
  }
  return now + std::chrono::seconds{state.settings.turn_seconds};
}

}  // namespace

void throw_dice(Draft& draft, Thrower by, std::optional<std::string> request_id) {
  const State& state = draft.state();
  VerifiableDice dice(draft.world().seed, state.id, state.client_seeds());
  TurnResult turn = GameState(*state.game).play(state.settings.board, state.settings.rules, dice);
  const bool at_limit = turn.turn + 1 >= kTurnLimit;

  const int seat = turn.seat;
  const int misses = misses_after(state, state.seats[seat], by);
  const auto deadline = at_limit ? std::nullopt : deadline_after(state, turn, draft.world().now);
  draft.add(Moved{std::move(turn), by, std::move(request_id), misses, deadline});

  if (state.game->over()) {
    draft.end(EndReason::completed);
  } else if (at_limit) {
    draft.end(EndReason::turn_limit);
  } else if (misses >= kMissesToForfeit && state.in_play(seat)) {
    depart(draft, {seat}, DepartureReason::missed_turns);
  }
}

void depart(Draft& draft, const std::vector<int>& seats, DepartureReason reason) {
  const State& state = draft.state();
  for (const int seat : seats) {
    if (state.in_play(seat) && !state.game->over()) {
      draft.add(Departed{seat, reason});
    }
  }
  const auto successor =
      std::ranges::find_if(state.members, [&](const Member& member) { return state.has_seat_in_play(member.user); });
  if (state.game->over()) {
    draft.end(EndReason::completed);
  } else if (successor == state.members.end()) {
    draft.end(EndReason::abandoned);
  } else if (const auto active = state.active_users(); std::ranges::find(active, state.host) == active.end()) {
    draft.add(HostChanged{successor->user});
  }
}

Refusable<void> handle(Draft& draft, const Roll& roll) {
  const State& state = draft.state();
  if (auto allowed = draft.require_seated(roll.user).and_then([&] { return require_playing(state); }); !allowed) {
    return allowed;
  }
  if (state.paused) {
    return refuse(Code::paused, "The host has paused the game.");
  }
  if (roll.expected_turn != state.turn()) {
    return refuse(Code::stale_turn, fmt::format("The game is at turn {}, not {}.", state.turn(), roll.expected_turn));
  }
  if (state.seats[*state.next_seat()].user != roll.user) {
    return refuse(Code::not_your_turn, "It is not your turn.");
  }
  throw_dice(draft, Thrower::player, roll.request_id);
  return {};
}

Refusable<void> handle(Draft& draft, const Resign& resign) {
  const State& state = draft.state();
  if (auto allowed = draft.require_seated(resign.user).and_then([&] { return require_playing(state); }); !allowed) {
    return allowed;
  }
  std::vector<int> seats = state.seats_of(resign.user);
  if (resign.seat) {
    if (std::ranges::find(seats, *resign.seat) == seats.end()) {
      return refuse(Code::not_seated, "That seat is not yours.");
    }
    seats = {*resign.seat};
  }
  if (std::ranges::none_of(seats, [&](int seat) { return state.in_play(seat); })) {
    return refuse(Code::not_playing, "You are no longer in play.");
  }
  depart(draft, seats, DepartureReason::resigned);
  return {};
}

Refusable<void> handle(Draft& draft, const SetPaused& set) {
  const State& state = draft.state();
  auto allowed = draft.require_host(set.user).and_then([&] { return require_playing(state); });
  if (!allowed || state.paused == set.paused) {
    return allowed;
  }
  if (set.paused) {
    return draft.require_room_in_log().transform([&] { draft.add(Paused{}); });
  }
  draft.add(Resumed{});
  return {};
}

Refusable<void> handle(Draft& draft, const HandToBot& hand) {
  const State& state = draft.state();
  if (auto allowed = draft.require_host(hand.user).and_then([&] { return require_playing(state); }); !allowed) {
    return allowed;
  }
  if (hand.seat >= state.seat_count()) {
    return refuse(Code::not_found, fmt::format("There is no seat {}.", hand.seat));
  }
  const Seat& seat = state.seats[hand.seat];
  if (!seat.user || !state.in_play(hand.seat) || !state.member(*seat.user)->may_be_away()) {
    return refuse(Code::not_absent, "A bot can only stand in for a player who is in the game and away.");
  }
  if (!seat.stand_in) {
    draft.add(StandInSeated{hand.seat});
  }
  return {};
}

}  // namespace serpentine::table
