#pragma once

#include <vector>

#include <serpentine/analysis/strategy/policy.hpp>

namespace serpentine::strategy {

// Where one player is in their own game.
struct Runner {
  int state = 0;
  int rounds_to_skip = 0;
  int streak = 0;
  int streak_start = 0;  // A state.
};

// Of the round in which a runner finishes.
struct Moments {
  double mean = 0;
  double variance = 0;
  double skewness = 0;
};

// How long a lone player still needs, from every state, if each choice leaves the fewest rounds on average. Rounds are
// counted from 0, which is the one under way or, for a player who is waiting, their next.
//
// The work is limited. The moments are always there, if only roughly on the largest boards; the whole
// distribution is there where it is affordable.
class Outlook {
 public:
  // The board and rules must have passed check_playable().
  Outlook(const Board& board, const RuleSet& rules);

  const States& states() const { return states_; }
  std::size_t bytes() const;

  double mean(const Runner& runner) const { return runner.rounds_to_skip + power_from(1, runner); }
  Moments moments(const Runner& runner) const;

  // Otherwise the figures go by the distance to the finish alone, and know nothing of jumps or items.
  bool is_solved() const { return is_solved_; }

  bool has_distribution() const { return !unfinished_.empty(); }

  // The chance of not having finished by the end of that round.
  double unfinished(const Runner& runner, int round) const;

 private:
  void guess_by_distance(const DiceSpec& dice);
  Policy solve_means(const TurnGraph& graph);
  void guess_powers_from_means();
  void solve_powers(const Policy& policy);
  void solve_distribution(const Policy& policy);

  // The mean of the finishing round's number raised to the power 1, 2 or 3.
  const ByState<double>& powers(int power) const { return power == 1 ? means_ : power == 2 ? squares_ : cubes_; }
  double power_after_round(int power, int state, int rounds_to_skip) const;
  double power_from(int power, const Runner& runner) const;

  States states_;
  bool is_solved_ = false;
  ByState<double> means_;
  ByState<double> squares_;
  ByState<double> cubes_;
  ByState<double> cancel_chances_;
  std::vector<ByState<float>> unfinished_;  // By round, until hardly any game is still going.
};

inline double Outlook::unfinished(const Runner& runner, int round) const {
  const int played = round - runner.rounds_to_skip;
  if (played < 0) {
    return 1;
  }
  if (played >= std::ssize(unfinished_)) {
    return 0;
  }
  const double chance = unfinished_[played].at(runner.state, runner.streak);
  if (runner.streak == 0) {
    return chance;
  }
  const double if_cancelled = played == 0 ? 1 : unfinished_[played - 1].at(runner.streak_start);
  return chance + cancel_chances_.at(runner.state, runner.streak) * if_cancelled;
}

}  // namespace serpentine::strategy
