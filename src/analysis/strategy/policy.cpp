#include <limits>

#include <serpentine/analysis/strategy/policy.hpp>

namespace serpentine::strategy {
namespace {

// Rates the branches open to one state by the rounds that they leave after the one under way.
struct Judge {
  const States& states;
  const ByState<double>& rounds_left;
  const ByState<double>& cancel_chances;
  int cell;
  int hand;

  int hand_kept(const Branch& branch) const {
    return branch.spent_kind == Branch::kFree ? hand : states.after_spending(hand, branch.spent_kind);
  }

  // Calls `visit(state, share)` for each state that the branch can lead to.
  template <typename Visit>
  void for_each_outcome(const Branch& branch, const Visit& visit) const {
    if (branch.sequel == Sequel::finish) {
      return;
    }
    const int kept = hand_kept(branch);
    const std::span<const int> hands = branch.gains_item ? states.after_gaining(kept) : std::span(&kept, 1);
    for (const int next_hand : hands) {
      visit(states.of(branch.to, next_hand), 1 / static_cast<double>(hands.size()));
    }
  }

  double rounds_from(int state, const Branch& branch) const {
    if (branch.sequel == Sequel::longer_streak) {
      return rounds_left.at(state, 1) + cancel_chances.at(state, 1) * (1 + rounds_left.at(states.of(cell, hand)));
    }
    return rounds_left.at(state) + (branch.sequel == Sequel::next_round ? 1 + branch.rounds_to_skip : 0);
  }

  const Branch& best_of(const Fork& fork) const {
    const Branch* best = &fork.branches.front();
    double fewest = std::numeric_limits<double>::infinity();
    for (const Branch& branch : fork.branches) {
      if (hand_kept(branch) == States::kNotHeld) {
        continue;
      }
      double rounds = 0;
      for_each_outcome(branch, [&](int state, double share) { rounds += share * rounds_from(state, branch); });
      if (rounds < fewest) {
        fewest = rounds;
        best = &branch;
      }
    }
    return *best;
  }
};

}  // namespace

Policy::Policy(const TurnGraph& graph, const States& states, const ByState<double>& rounds_left,
               const ByState<double>& cancel_chances)
    : cancel_chances_(states.count(), rounds_left.streak_limit(), 0) {
  edges_.reserve(graph.forks() * states.hands());
  for (int cell = states.cells() - 1; cell >= 0; --cell) {
    for (int hand = 0; hand < states.hands() && !graph.forks_at(cell).empty(); ++hand) {
      const Judge judge{states, rounds_left, cancel_chances, cell, hand};
      const int state = states_.emplace_back(states.of(cell, hand));
      for (const Fork& fork : graph.forks_at(cell)) {
        const Branch& branch = judge.best_of(fork);
        judge.for_each_outcome(branch, [&](int to, double share) {
          edges_.push_back({fork.chance * share, to, branch.rounds_to_skip, branch.sequel, fork.cancels_at_limit});
        });
        cancel_chances_.at(state, rounds_left.streak_limit()) += fork.cancels_at_limit ? fork.chance : 0;
      }
      first_edge_.push_back(edges_.size());
    }
  }
  spread_cancellations();
}

void Policy::spread_cancellations() {
  for (int streak = cancel_chances_.streak_limit() - 1; streak >= 0; --streak) {
    for (std::size_t row = 0; row < states_.size(); ++row) {
      cancel_chances_.at(states_[row], streak) = after_lengthening(row, cancel_chances_, streak);
    }
  }
}

std::int64_t Policy::work_of_sweep() const {
  return (std::ssize(edges_) + std::ssize(states_)) * (cancel_chances_.streak_limit() + 2);
}

}  // namespace serpentine::strategy
