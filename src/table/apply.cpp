#include <stdexcept>
#include <utility>

#include <serpentine/base/damaged_log.hpp>
#include <serpentine/table/event_fit.hpp>

namespace serpentine::table {
namespace {

struct Applier {
  State& state;
  Time at;

  void operator()(const Created& /*created*/) const { throw std::logic_error("a game was created twice"); }

  void operator()(const Seated& seated) const {
    state.seats.push_back({.user = seated.user, .label = seated.label, .bot = seated.bot});
    state.positions.push_back(0);
    state.progressed_at = at;
    if (seated.user && state.member(*seated.user) == nullptr) {
      state.members.push_back({.user = *seated.user, .absent_since = at});
    }
  }

  void operator()(const Unseated& unseated) const {
    if (const auto& user = state.seats[unseated.seat].user) {
      state.former_members.insert(*user);
    }
    state.seats.erase(state.seats.begin() + unseated.seat);
    state.positions.pop_back();
    std::erase_if(state.members, [this](const Member& member) { return state.seats_of(member.user).empty(); });
  }

  void operator()(const SeedSet& set) const {
    Member& member = *state.member(set.user);
    member.client_seed = set.client_seed;
    member.seed_sent = true;
    member.has_come = true;
  }

  void operator()(const HostChanged& changed) const { state.host = changed.user; }

  void operator()(const PresenceChanged& changed) const {
    Member& member = *state.member(changed.user);
    member.present = changed.present;
    member.has_come = member.has_come || state.status == Status::waiting || state.has_seat_in_play(changed.user);
    if (!changed.present) {
      member.absent_since = at;
      ++member.absences;
      return;
    }
    for (const int seat : state.seats_of(changed.user)) {
      if (std::exchange(state.seats[seat].stand_in, false)) {
        state.seats[seat].misses = 0;  // They were probably the first sign of the lost link.
      }
    }
  }

  void operator()(const Started& started) const {
    state.status = Status::playing;
    state.first_seat = started.first_seat;
    state.game.emplace(state.seat_count(), started.first_seat);
    state.progressed_at = at;
    state.clocks_from = at;
    if (const auto& fixture = state.settings.fixture) {
      state.limit_at = at + std::chrono::seconds{fixture->limit_seconds};
    }
  }

  // Members keep their places once a game has started.
  void note_answer(int seat, const std::optional<std::string>& request_id) const {
    if (const std::optional<UserId>& user = state.seats[seat].user; user && request_id) {
      state.answers.add(static_cast<int>(state.member(*user) - state.members.data()), *request_id, state.version + 1);
    }
  }

  void operator()(const Thrown& thrown) const {
    note_answer(thrown.offer.seat, thrown.request_id);
    state.thrown = thrown.offer;
    ++state.choices_offered;
    if (thrown.by == Thrower::player) {
      state.seats[thrown.offer.seat].misses = 0;
    }
    state.progressed_at = at;
    state.turn_began_at = at;
  }

  void operator()(const Moved& moved) const {
    state.game->replay(state.settings.board, state.settings.rules, moved.turn);
    note_answer(moved.turn.seat, moved.request_id);
    state.thrown.reset();
    state.positions = moved.turn.positions;
    state.seats[moved.turn.seat].misses = moved.misses;
    if (moved.by == Thrower::player) {
      state.member(*state.seats[moved.turn.seat].user)->has_come = true;
    }
    state.progressed_at = at;
    state.turn_began_at = at;
  }

  void operator()(const StandInSeated& seated) const { state.seats[seated.seat].stand_in = true; }

  void operator()(const Departed& departed) const {
    if (state.next_seat() == departed.seat) {
      state.turn_began_at = at;
    }
    state.seats[departed.seat].departure = departed.reason;
    state.game->leave(departed.seat);
  }

  void operator()(const Removed& removed) const { state.removed.push_back(removed.user); }

  void operator()(const Locked& locked) const { state.locked = locked.locked; }

  void operator()(const Paused& /*paused*/) const { state.paused = true; }

  void operator()(const Resumed& /*resumed*/) const {
    state.paused = false;
    state.clocks_from = at;
  }

  void operator()(const ClocksReset& /*reset*/) const { state.clocks_from = at; }

  void operator()(const Directed& directed) const { state.pause_changes = directed.pause_changes; }

  void operator()(const Ended& ended) const {
    const bool played_out = state.game && ended.reason != EndReason::expired && ended.reason != EndReason::cancelled;
    state.status = played_out ? Status::finished : Status::aborted;
    state.ending = ended;
    state.thrown.reset();
    state.paused = false;
  }
};

// What is left of each of the game's clocks stays as it was.
void move_times(State& state, Millis by) {
  for (Time* time : {&state.progressed_at, &state.turn_began_at, &state.clocks_from, &state.changed_at}) {
    *time += by;
  }
  for (Member& member : state.members) {
    member.absent_since += by;
  }
  if (state.limit_at) {
    *state.limit_at += by;
  }
}

}  // namespace

void apply(State& state, const Event& event) {
  require_intact(fits(state, event), "an event does not fit the game before it");
  if (state.set_back_from <= event.at) {
    state.set_back_from.reset();
  }
  if (clock_went_back(state.changed_at, event.at)) {
    state.set_back_from = state.changed_at;
    move_times(state, event.at - state.changed_at);
  }
  if (state.limit_at && (state.paused || std::holds_alternative<ClocksReset>(event.what))) {
    *state.limit_at += event.at - state.changed_at;
  }
  state.changed_at = event.at;
  if (std::holds_alternative<Started>(event.what) || std::holds_alternative<Resumed>(event.what)) {
    state.called_at = event.at;
  }
  reading_stored([&] { std::visit(Applier{state, event.at}, event.what); });
  ++state.version;
}

State fold(const std::vector<Event>& events) {
  require_intact(!events.empty() && std::holds_alternative<Created>(events[0].what), "a game's first event is wrong");
  State state(std::get<Created>(events[0].what), events[0].at);
  std::for_each(events.begin() + 1, events.end(), [&](const Event& event) { table::apply(state, event); });
  return state;
}

}  // namespace serpentine::table
