#include <algorithm>
#include <utility>

#include <serpentine/analysis/solo_game.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine {
namespace {

// Relative to the mean's square, a smaller variance is only what rounding leaves of the subtraction.
constexpr double kVarianceNoise = 1e-14;

MoveTable checked_moves(const Board& board, const RuleSet& rules) {
  check_playable(board, rules);
  return {board, rules};
}

}  // namespace

SoloGame::SoloGame(const Board& board, const RuleSet& rules, Budget& budget)
    : moves_(checked_moves(board, rules)), reach_(moves_, budget), chain_(moves_, reach_, budget) {
  const Solver solver(chain_, budget);
  Solver::Solution turns = solver.turns_left();
  Solver::Solution runs = solver.runs_started();
  turns_left_ = std::move(turns.values);
  runs_started_ = std::move(runs.values);
  error_ = std::max(turns.error, runs.error);
}

double SoloGame::mean_turns_of(const Board& board, const RuleSet& rules, Budget& budget) {
  const MoveTable moves(board, rules);
  const Chain chain(moves, Reach(moves, budget), budget);
  return Solver(chain, budget).turns_left().values[0];
}

// In a game of T turns, the turns that remain at each throw add up to T(T+1)/2. A run of n throws contributes
// 1 + 2 + ... + n, and n times all that follows the run.
double SoloGame::stddev_turns() const {
  const int limit = chain_.streak_limit();
  double triangle = 0;
  for (int cell = 0; cell < chain_.finish(); ++cell) {
    triangle += (limit + 1) * runs_started_[cell] * chain_.cancel_chances()[cell] * turns_left_[cell];
  }
  ByCell throwers = runs_started_;
  for (int streak = 0; streak <= limit; ++streak) {
    ByCell this_and_later = chain_.filled_with(1);
    for (const Chain::Ending& ending : chain_.endings()) {
      if (streak < limit || !ending.cancels_at_limit) {
        ending.moves.gather(turns_left_, this_and_later);
      }
    }
    triangle += (streak + 1) * dot(throwers, this_and_later);
    ByCell next_throwers = chain_.filled_with(0);
    chain_.lengthening().spread(throwers, next_throwers);
    throwers = std::move(next_throwers);
  }
  const double mean = mean_turns();
  const double variance = 2 * triangle - mean - mean * mean;
  return variance > kVarianceNoise * mean * mean ? std::sqrt(variance) : 0;
}

}  // namespace serpentine
