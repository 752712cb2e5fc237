#include <serpentine/table/event_fit.hpp>

namespace serpentine::table {
namespace {

struct FitChecker {
  const State& state;

  bool operator()(const Created& /*created*/) const { return false; }
  bool operator()(const Seated& seated) const { return !state.game && (seated.user || seated.bot); }
  bool operator()(const Unseated& unseated) const { return !state.game && has_seat(unseated.seat); }
  bool operator()(const SeedSet& set) const { return state.member(set.user) != nullptr; }
  bool operator()(const PresenceChanged& changed) const { return state.member(changed.user) != nullptr; }
  bool operator()(const Started& /*started*/) const { return !state.game; }
  bool operator()(const Thrown& thrown) const { return is_next(thrown.offer.turn, thrown.offer.seat, thrown); }
  bool operator()(const StandInSeated& seated) const { return has_seat(seated.seat); }
  bool operator()(const Departed& departed) const { return state.in_play(departed.seat); }
  bool operator()(const Ended& ended) const { return ended.ranks.empty() || ended.ranks.size() == state.seats.size(); }

  bool operator()(const Moved& moved) const {
    return is_next(moved.turn.turn, moved.turn.seat, moved) && moved.turn.positions.size() == state.seats.size();
  }

  bool operator()(const auto& /*names_nothing*/) const { return true; }

  bool has_seat(int seat) const { return seat >= 0 && seat < state.seat_count(); }

  bool is_next(int turn, int seat, const auto& step) const {
    const bool by_a_person = step.by == Thrower::player || step.request_id;
    return turn == state.turn() && state.next_seat() == seat && (!by_a_person || state.seats[seat].user);
  }
};

}  // namespace

bool fits(const State& state, const Event& event) {
  return std::visit(FitChecker{state}, event.what);
}

}  // namespace serpentine::table
