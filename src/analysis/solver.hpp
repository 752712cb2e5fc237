#pragma once

#include <serpentine/analysis/elimination.hpp>

namespace serpentine {

// Solves a chain's linear equations: by elimination alone where that is cheap, and otherwise by iterating from a rough
// elimination until the residual proves the answer. Both functions throw InvalidInput rather than give a doubtful one.
class Solver {
 public:
  struct Solution {
    ByCell values;
    double error = 0;  // A bound on the relative error; 0 where there is only rounding.
  };

  // Keeps both references.
  Solver(const Chain& chain, Budget& budget);

  // From each cell on which a run can start, the mean turns that remain.
  Solution turns_left() const;

  // How many runs start on each cell in one game, on average.
  Solution runs_started() const;

 private:
  enum class Direction { backward, forward };

  Elimination eliminate();
  Solution solve(Direction direction, ByCell target) const;
  ByCell guess(Direction direction, const ByCell& target) const;
  ByCell apply_equations(Direction direction, const ByCell& values) const;

  const Chain& chain_;
  Budget& budget_;
  bool complete_ = true;
  Elimination elimination_;
  ByCell uncancelled_;  // The chance of a run not being cancelled.
};

}  // namespace serpentine
