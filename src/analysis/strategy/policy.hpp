#pragma once

#include <algorithm>
#include <cmath>

#include <serpentine/analysis/strategy/by_state.hpp>
#include <serpentine/analysis/strategy/states.hpp>
#include <serpentine/analysis/strategy/turn_graph.hpp>

namespace serpentine::strategy {

// One choice for every state and throw, and the Markov chain that this makes of a lone player's game.
class Policy {
 public:
  // The choices that leave the fewest rounds, going by these figures for an earlier policy.
  Policy(const TurnGraph& graph, const States& states, const ByState<double>& rounds_left,
         const ByState<double>& cancel_chances);

  // That the streak under way, or the one about to begin, ends by being cancelled.
  const ByState<double>& cancel_chances() const { return cancel_chances_; }

  // The states on cells that a token can get to, from the finish down.
  const std::vector<int>& states_in_reach() const { return states_; }

  std::int64_t work_of_sweep() const;

  // Sets each figure to the mean of what follows one throw: 0 for the finish, another of `values` within the round, and
  // `after_round(state, rounds_to_skip)` at its end. Gives the largest change.
  template <typename AfterRound>
  double sweep(ByState<double>& values, const AfterRound& after_round) const;

 private:
  struct Edge {
    double chance;
    int to;
    int rounds_to_skip;
    Sequel sequel;
    bool cancels_at_limit;
  };

  std::span<const Edge> edges_of(std::size_t row) const {
    return std::span(edges_).subspan(first_edge_[row], first_edge_[row + 1] - first_edge_[row]);
  }

  double after_lengthening(std::size_t row, const ByState<double>& values, int streak) const;
  void spread_cancellations();

  std::vector<int> states_;
  std::vector<std::size_t> first_edge_{0};
  std::vector<Edge> edges_;
  ByState<double> cancel_chances_;
};

inline double Policy::after_lengthening(std::size_t row, const ByState<double>& values, int streak) const {
  double sum = 0;
  for (const Edge& edge : edges_of(row)) {
    sum += edge.sequel == Sequel::longer_streak ? edge.chance * values.at(edge.to, streak + 1) : 0;
  }
  return sum;
}

template <typename AfterRound>
double Policy::sweep(ByState<double>& values, const AfterRound& after_round) const {
  const int limit = values.streak_limit();
  double largest_change = 0;
  for (std::size_t row = 0; row < states_.size(); ++row) {
    const int state = states_[row];
    double at_any_streak = 0;
    double below_limit = 0;
    for (const Edge& edge : edges_of(row)) {
      if (edge.sequel != Sequel::longer_streak) {
        const bool goes_on = edge.sequel == Sequel::another_turn;
        const double next = goes_on ? values.at(edge.to) : after_round(edge.to, edge.rounds_to_skip);
        (edge.cancels_at_limit ? below_limit : at_any_streak) += edge.chance * next;
      }
    }
    for (int streak = limit; streak >= 0; --streak) {
      double value = at_any_streak;
      value += streak < limit ? below_limit + after_lengthening(row, values, streak) : 0;
      value += streak == 0 ? cancel_chances_.at(state) * after_round(state, 0) : 0;
      largest_change = std::max(largest_change, std::abs(value - values.at(state, streak)));
      values.at(state, streak) = value;
    }
  }
  return largest_change;
}

}  // namespace serpentine::strategy
