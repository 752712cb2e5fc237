#include <algorithm>

#include <serpentine/table/clocks.hpp>
#include <serpentine/table/play.hpp>
#include <serpentine/table/seating.hpp>
#include <serpentine/table/turns.hpp>

namespace serpentine::table {
namespace {

enum class Chore { expire, start, end_by_time, end_hold, pass_host, seat_stand_in, move_bot, move_for_player };

struct Due {
  Time at;
  Chore chore;
  UserId user;
};

Time away_since(const State& state, const Member& member) {
  return std::max(member.absent_since, state.clocks_from);
}

Millis hold(const State& state) {
  return std::chrono::seconds{state.settings.hold_seconds};
}

bool clocks_run(const State& state) {
  return state.status == Status::playing && state.has_clock() && !state.paused;
}

// Without a clock a room waits for whoever is away, but a tournament cannot.
bool absences_count(const State& state) {
  return state.status == Status::playing && !state.paused && (state.has_clock() || state.settings.fixture);
}

const Member* first_present_player(const State& state) {
  const auto found = std::ranges::find_if(
      state.members, [&](const Member& member) { return member.present && state.has_seat_in_play(member.user); });
  return found == state.members.end() ? nullptr : &*found;
}

std::vector<int> unattended_seats(const State& state, const UserId& user) {
  std::vector<int> seats = state.seats_of(user);
  std::erase_if(seats, [&](int seat) { return !state.in_play(seat) || state.seats[seat].stand_in; });
  return seats;
}

Time expiry(const State& state, const Pace& pace) {
  // A tournament's game is idle only during a pause, and must outlast the longest of those.
  if (state.settings.fixture) {
    return std::max(state.progressed_at, state.clocks_from) + 2 * pace.idle_game_life;
  }
  const bool waiting = state.status == Status::waiting;
  Time at = state.progressed_at + (waiting ? pace.waiting_room_life : pace.idle_game_life);
  if (waiting && std::ranges::none_of(state.members, &Member::present)) {
    const Time emptied = std::ranges::max(state.members, {}, &Member::absent_since).absent_since;
    at = std::min(at, emptied + pace.empty_room_life);
  }
  // An outage adds a short allowance rather than a whole life, or daily restarts would keep games for ever.
  return std::max(at, state.clocks_from + pace.empty_room_life);
}

// Of chores due at the same time, the first one offered wins.
Due first_due(const State& state, const Pace& pace) {
  Due first{expiry(state, pace), Chore::expire, {}};
  const auto offer = [&](std::optional<Time> at, Chore chore, const UserId& user = {}) {
    if (at && *at < first.at) {
      first = {*at, chore, user};
    }
  };
  const auto offer_with_grace = [&](std::optional<Time> at, Chore chore, const UserId& user = {}) {
    offer(at.transform([&](Time time) { return time + pace.grace; }), chore, user);
  };
  offer_with_grace(start_deadline(state), Chore::start);
  offer_with_grace(limit_deadline(state), Chore::end_by_time);
  for (const Member& member : state.members) {
    if (member.present) {
      continue;
    }
    offer_with_grace(hold_deadline(state, member), Chore::end_hold, member.user);
    if (member.user == state.host && !state.settings.matched && first_present_player(state) != nullptr) {
      offer_with_grace(away_since(state, member) + hold(state), Chore::pass_host);
    }
    if (absences_count(state) && !unattended_seats(state, member.user).empty()) {
      offer_with_grace(away_since(state, member) + pace.stand_in_delay, Chore::seat_stand_in, member.user);
    }
  }
  offer_with_grace(turn_deadline(state), Chore::move_for_player);
  if (const auto seat = state.next_seat(); seat && !state.paused && state.seats[*seat].control() != Control::human) {
    offer(std::max(state.turn_began_at, state.clocks_from) + pace.bot_delay, Chore::move_bot);
  }
  return first;
}

// True when nobody has finished and everyone's hold runs out at once, so that there is no winner.
bool all_holds_end_at(const State& state, Time at) {
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    const auto& user = state.seats[seat].user;
    const bool gives_up = state.in_play(seat) && user && hold_deadline(state, *state.member(*user)) == at;
    if (!gives_up && !state.seats[seat].departure) {
      return false;
    }
  }
  return true;
}

void end_hold(Draft& draft, const Due& due) {
  const State& state = draft.state();
  if (state.status == Status::waiting) {
    unseat(draft, state.seats_of(due.user));
  } else if (all_holds_end_at(state, due.at - draft.world().pace.grace)) {
    draft.end(EndReason::expired);
  } else {
    depart(draft, state.seats_of(due.user), DepartureReason::absent);
  }
}

void move_bot(Draft& draft) {
  const State& state = draft.state();
  const Thrower by = state.seats[*state.next_seat()].bot ? Thrower::bot : Thrower::stand_in;
  if (state.thrown) {
    choose(draft, bot_choice(state, draft.world().forecaster), by);
  } else {
    throw_dice(draft, by);
  }
}

void carry_out(Draft& draft, const Due& due) {
  const State& state = draft.state();
  switch (due.chore) {
    case Chore::expire:
      return draft.end(EndReason::expired);
    case Chore::start:
      return start_game(draft);
    case Chore::end_by_time:
      return draft.end(EndReason::time_limit);
    case Chore::end_hold:
      return end_hold(draft, due);
    case Chore::pass_host:
      return draft.add(HostChanged{first_present_player(state)->user});
    case Chore::seat_stand_in:
      return draft.add(StandInSeated{unattended_seats(state, due.user).front()});
    case Chore::move_bot:
      return move_bot(draft);
    case Chore::move_for_player:
      return state.thrown ? choose(draft, {}, Thrower::clock) : throw_dice(draft, Thrower::clock);
  }
}

void note_presence(Draft& draft, const std::vector<UserId>& connected) {
  for (const Member& member : draft.state().members) {
    const bool present = std::ranges::find(connected, member.user) != connected.end();
    if (present != member.present && (present || member.absences < kMaxAbsences)) {
      draft.add(PresenceChanged{member.user, present});
    }
  }
}

}  // namespace

std::optional<Time> start_deadline(const State& state) {
  if (state.status != Status::waiting || !state.settings.matched || state.paused) {
    return std::nullopt;
  }
  return state.clocks_from + Millis{state.settings.start_millis};
}

std::optional<Time> limit_deadline(const State& state) {
  return state.status == Status::playing && !state.paused ? state.limit_at : std::nullopt;
}

std::optional<Time> turn_deadline(const State& state) {
  const auto seat = state.next_seat();
  if (!clocks_run(state) || !seat || state.seats[*seat].control() != Control::human) {
    return std::nullopt;
  }
  return std::max(state.turn_began_at, state.clocks_from) + std::chrono::seconds{state.settings.turn_seconds};
}

std::optional<Time> hold_deadline(const State& state, const Member& member) {
  if (member.present) {
    return std::nullopt;
  }
  // A host who is off sending the link keeps the room, and gets a whole hold once someone comes.
  if (state.status == Status::waiting && !state.settings.matched && state.members.size() > 1) {
    return std::max(away_since(state, member), state.progressed_at) + hold(state);
  }
  if (absences_count(state) && state.has_seat_in_play(member.user)) {
    return away_since(state, member) + hold(state);
  }
  return std::nullopt;
}

void reset_interrupted_clocks(Draft& draft, Time serving_since) {
  const State& state = draft.state();
  const Time now = draft.world().now;
  // For a moment after a cluster's clock is set back, some of its nodes still keep the old time.
  const bool keeps_old_time = state.set_back_from && *state.set_back_from <= now;
  if (state.clocks_from < std::min(serving_since, now) || clock_went_back(state.changed_at, now) || keeps_old_time) {
    draft.add(ClocksReset{});
  }
}

Refusable<void> handle(Draft& draft, const Tick& tick) {
  const State& state = draft.state();
  const World& world = draft.world();
  if (state.ended()) {
    return {};
  }
  reset_interrupted_clocks(draft, tick.serving_since);
  note_presence(draft, tick.connected);

  // At most one throw: with no bot delay, a whole game would otherwise land in one append.
  const int turn = state.turn();
  while (!state.ended() && state.turn() == turn) {
    const Due due = first_due(state, world.pace);
    if (due.at > world.now) {
      break;
    }
    carry_out(draft, due);
  }
  return {};
}

std::optional<Time> next_tick(const State& state, const Pace& pace) {
  return state.ended() ? std::nullopt : std::optional{first_due(state, pace).at};
}

}  // namespace serpentine::table
