#pragma once

#include <serpentine/analysis/chain.hpp>

namespace serpentine {

// Gaussian elimination of a chain's cells, from the finish down, so that only snakes and bounces fill in new entries.
//
// As in the algorithm of Grassmann, Taksar and Heyman, a pivot is the sum of the ways out of a cell, and not one minus
// the way back to it. Nothing is ever subtracted, so the results keep their digits however long the game lasts.
class Elimination {
 public:
  // A way that is less likely than `drop_below` is treated as ending the game. Unless that is kNegligible, the results
  // are only first guesses. Throws OverBudget also if the factors outgrow their memory.
  Elimination(const Chain& chain, double drop_below, Budget& budget);

  std::int64_t entries() const { return via_higher_.entries() + to_lower_.entries(); }

  // From each cell, the mean sum of `per_run` over the runs that remain.
  ByCell totals(ByCell per_run) const;

  // How many runs start on each cell, when `tokens` are put on the board.
  ByCell runs_started(ByCell tokens) const;

 private:
  class RowMaker;

  SparseMatrix via_higher_;  // How many of a cell's runs, in effect, go on with a run from a higher cell.
  SparseMatrix to_lower_;    // The chance that they come out on a lower cell.
  ByCell to_finish_;
  ByCell runs_per_stay_;  // One over the pivot; 0 where no run starts.
};

}  // namespace serpentine
