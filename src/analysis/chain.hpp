#pragma once

#include <vector>

#include <serpentine/analysis/reach.hpp>
#include <serpentine/analysis/sparse_matrix.hpp>

namespace serpentine {

// A lone token's game as an absorbing Markov chain, whose states are the cells and whose steps are runs.
//
// A run is the throws from having no streak to having none again: one throw, or a whole streak with the throw that ends
// it. A cancelled run just leads back to its start, so no state has to remember where a streak began.
class Chain {
 public:
  // Moves of one kind that end a run.
  struct Ending {
    bool cancels_at_limit;
    int rounds;  // Until the next throw: 0 for another turn, 1 normally, and more after a skip.
    SparseMatrix moves;
  };

  // How much mass throws from each cell.
  struct Throwers {
    ByCell all;
    ByCell below_limit;  // Those whose throw cannot be cancelled.

    const ByCell& making(const Ending& ending) const { return ending.cancels_at_limit ? below_limit : all; }
  };

  Chain(const MoveTable& moves, const Reach& reach, Budget& budget);

  int finish() const { return finish_; }
  int streak_limit() const { return streak_limit_; }
  ByCell filled_with(double value) const { return ByCell(finish_ + 1, value); }

  // Whether a run can start on that cell in some game.
  bool starts_runs(int cell) const { return starts_runs_[cell] != 0; }

  const SparseMatrix& lengthening() const { return lengthening_; }
  const std::vector<Ending>& endings() const { return endings_; }

  // The work of following all runs once.
  std::int64_t work_of_pass() const;

  // The next four are by the cell on which the run starts.
  const ByCell& cancel_chances() const { return cancel_chances_; }
  ByCell turns_per_run() const;
  ByCell rounds_per_run() const;

  // The mean of `values` at the run's end, where a cancelled run counts as 0.
  ByCell value_after_run(const ByCell& values) const;

  // Who throws in the course of the runs that `starters` begin.
  Throwers throwers_in_runs(const ByCell& starters, Budget& budget) const;

 private:
  void add_move(int from, Step step, double chance);

  // The mean sum, over a run's throws, of a figure that depends on the cell and on whether the streak is at its limit.
  ByCell sum_over_run(ByCell at_limit, const ByCell& below_limit) const;

  int finish_;
  int streak_limit_;
  std::vector<char> starts_runs_;
  SparseMatrix lengthening_;
  std::vector<Ending> endings_;
  ByCell cancel_chances_;
};

}  // namespace serpentine
