#include <algorithm>

#include <fmt/core.h>

#include <serpentine/rules/quote.hpp>
#include <serpentine/table/play.hpp>
#include <serpentine/table/turns.hpp>

namespace serpentine::table {
namespace {

Refusable<void> require_playing(const State& state) {
  if (state.status == Status::playing) {
    return {};
  }
  return refuse(Code::not_playing, state.ended() ? "This game has ended." : "This game has not started yet.");
}

Refusable<void> require_turn(const Draft& draft, const Roll& roll) {
  const State& state = draft.state();
  if (auto allowed = draft.require_seated(roll.user).and_then([&] { return require_playing(state); }); !allowed) {
    return allowed;
  }
  if (state.paused) {
    return refuse(Code::paused, "The game is paused.");
  }
  if (roll.expected_turn != state.turn()) {
    return refuse(Code::stale_turn, fmt::format("The game is at turn {}, not {}.", state.turn(), roll.expected_turn));
  }
  if (state.seats[*state.next_seat()].user != roll.user) {
    return refuse(Code::not_your_turn, "It is not your turn.");
  }
  return {};
}

}  // namespace

void depart(Draft& draft, const std::vector<int>& seats, DepartureReason reason) {
  const State& state = draft.state();
  // A throw belongs to its turn, so one left unmoved would fall to the next player, who has seen it.
  if (state.thrown && std::ranges::count(seats, state.thrown->seat) > 0) {
    choose(draft, {}, Thrower::clock);
    if (state.ended()) {
      return;
    }
  }
  for (const int seat : seats) {
    if (state.in_play(seat) && !state.game->over()) {
      draft.add(Departed{seat, reason});
    }
  }
  const auto successor =
      std::ranges::find_if(state.members, [&](const Member& member) { return state.has_seat_in_play(member.user); });
  if (state.game->over()) {
    draft.end(EndReason::completed);
  } else if (successor == state.members.end() && !state.members.empty()) {
    draft.end(EndReason::abandoned);
  } else if (const auto active = state.active_users();
             !state.settings.matched && std::ranges::count(active, state.host) == 0) {
    draft.add(HostChanged{successor->user});
  }
}

Refusable<void> handle(Draft& draft, const Roll& roll) {
  if (auto allowed = require_turn(draft, roll); !allowed) {
    return allowed;
  }
  if (draft.state().thrown) {
    return refuse(Code::must_choose, "You have thrown already. Choose where to go.");
  }
  throw_dice(draft, Thrower::player, roll.request_id);
  return {};
}

Refusable<void> handle(Draft& draft, const Choose& choice) {
  if (auto allowed = require_turn(draft, choice); !allowed) {
    return allowed;
  }
  const std::optional<Offer>& thrown = draft.state().thrown;
  if (!thrown) {
    return refuse(Code::nothing_to_choose, "There is nothing to choose before you have thrown.");
  }
  if (std::ranges::count(thrown->options, choice.item, &Option::item) == 0) {
    return refuse(Code::cannot_spend, fmt::format("You cannot spend {} on this throw.", quote(*choice.item)));
  }
  choose(draft, choice.item, Thrower::player, choice.request_id);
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
  auto allowed = draft.require_private_host(set.user).and_then([&] { return require_playing(state); });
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
  if (auto allowed = draft.require_private_host(hand.user).and_then([&] { return require_playing(state); }); !allowed) {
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
