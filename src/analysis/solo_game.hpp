#pragma once

#include <serpentine/analysis/solver.hpp>

namespace serpentine {

// One token's game, solved. Making one throws InvalidInput where solo_odds() does.
class SoloGame {
 public:
  SoloGame(const Board& board, const RuleSet& rules, Budget& budget);

  // The same as SoloGame(...).mean_turns(), for half the work. The board and rules must have passed check_playable().
  static double mean_turns_of(const Board& board, const RuleSet& rules, Budget& budget);

  const MoveTable& moves() const { return moves_; }
  const Reach& reach() const { return reach_; }
  const Chain& chain() const { return chain_; }

  double mean_turns() const { return turns_left_[0]; }
  double mean_rounds() const { return dot(runs_started_, chain_.rounds_per_run()); }
  double stddev_turns() const;

  // A bound on the relative error of the means; 0 where there is only rounding.
  double error() const { return error_; }

  // By cell, how many runs start there in one game.
  const ByCell& runs_started() const { return runs_started_; }

 private:
  MoveTable moves_;
  Reach reach_;
  Chain chain_;
  ByCell turns_left_;
  ByCell runs_started_;
  double error_ = 0;
};

}  // namespace serpentine
