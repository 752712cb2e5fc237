#include <algorithm>
#include <bit>
#include <utility>

#include <serpentine/analysis/elimination.hpp>

namespace serpentine {
namespace {

constexpr std::int64_t kMaxEntries = 3'000'000;  // Of 10 bytes each.
constexpr int kWorkPerWeight = 2;
constexpr int kWorkPerCell = 12;

// Weights on a few of many cells, to be taken out from the highest cell down.
class CellWeights {
 public:
  explicit CellWeights(int cells) : weights_(cells), present_(cells / kWordBits + 1) {}

  bool empty() const { return highest_word_ < lowest_word_; }

  void add_row(const SparseMatrix& matrix, int from, double mass) {
    int lowest = lowest_word_;
    int highest = highest_word_;
    matrix.for_each_in(from, [&](unsigned cell, double weight) {
      const int word = static_cast<int>(cell / kWordBits);
      weights_[cell] += mass * weight;
      present_[word] |= std::uint64_t{1} << (cell % kWordBits);
      lowest = std::min(lowest, word);
      highest = std::max(highest, word);
    });
    lowest_word_ = lowest;
    highest_word_ = highest;
  }

  std::pair<int, double> take_highest() {
    const int bit = static_cast<int>(std::bit_width(present_[highest_word_])) - 1;
    const int cell = highest_word_ * kWordBits + bit;
    present_[highest_word_] ^= std::uint64_t{1} << bit;
    while (!empty() && present_[highest_word_] == 0) {
      --highest_word_;
    }
    if (empty()) {
      lowest_word_ = kMaxBoardSize;
      highest_word_ = -1;
    }
    return {cell, std::exchange(weights_[cell], 0)};
  }

 private:
  static constexpr int kWordBits = 64;

  ByCell weights_;
  std::vector<std::uint64_t> present_;  // A bit for each cell.
  int lowest_word_ = kMaxBoardSize;
  int highest_word_ = -1;
};

}  // namespace

class Elimination::RowMaker {
 public:
  RowMaker(Elimination& factors, const Chain& chain, double drop_below, Budget& budget)
      : factors_(factors),
        chain_(chain),
        drop_below_(drop_below),
        budget_(budget),
        ends_(chain.finish() + 1),
        throwers_(chain.finish() + 1),
        next_throwers_(chain.finish() + 1) {}

  // All higher cells must have been eliminated.
  void eliminate(int start) {
    double to_finish = follow_run(start);
    double to_lower = 0;
    while (!ends_.empty()) {
      budget_.spend(kWorkPerCell);
      const auto [cell, weight] = ends_.take_highest();
      if (cell == start) {
        continue;
      }
      if (cell == chain_.finish() || weight < drop_below_) {
        to_finish += weight;
      } else if (cell > start) {
        const double runs = weight * factors_.runs_per_stay_[cell];
        factors_.via_higher_.add(start, cell, runs);
        to_finish += runs * factors_.to_finish_[cell];
        spread(factors_.to_lower_, cell, runs, ends_);
      } else {
        factors_.to_lower_.add(start, cell, weight);
        to_lower += weight;
      }
    }
    factors_.to_finish_[start] = to_finish;
    factors_.runs_per_stay_[start] = 1 / (to_finish + to_lower);
  }

 private:
  // Fills `ends_` with where a run from `start` ends, and returns the chance that was dropped on the way.
  double follow_run(int start) {
    double dropped = 0;
    throw_from(start, 1, chain_.streak_limit() > 0);
    for (int streak = 1; !next_throwers_.empty(); ++streak) {
      std::swap(throwers_, next_throwers_);
      while (!throwers_.empty()) {
        budget_.spend(kWorkPerCell);
        const auto [cell, weight] = throwers_.take_highest();
        if (weight < drop_below_) {
          dropped += weight;
        } else {
          throw_from(cell, weight, streak < chain_.streak_limit());
        }
      }
    }
    return dropped;
  }

  void throw_from(int cell, double weight, bool below_limit) {
    for (const Chain::Ending& ending : chain_.endings()) {
      if (below_limit || !ending.cancels_at_limit) {
        spread(ending.moves, cell, weight, ends_);
      }
    }
    if (below_limit) {
      spread(chain_.lengthening(), cell, weight, next_throwers_);
    }
  }

  void spread(const SparseMatrix& matrix, int from, double mass, CellWeights& arrivals) {
    budget_.spend(std::int64_t{kWorkPerWeight} * matrix.entries_in(from));
    arrivals.add_row(matrix, from, mass);
  }

  Elimination& factors_;
  const Chain& chain_;
  double drop_below_;
  Budget& budget_;
  CellWeights ends_;
  CellWeights throwers_;
  CellWeights next_throwers_;
};

Elimination::Elimination(const Chain& chain, double drop_below, Budget& budget)
    : via_higher_(chain.finish() + 1),
      to_lower_(chain.finish() + 1),
      to_finish_(chain.filled_with(0)),
      runs_per_stay_(chain.filled_with(0)) {
  RowMaker maker(*this, chain, drop_below, budget);
  for (int cell = chain.finish() - 1; cell >= 0; --cell) {
    if (chain.starts_runs(cell)) {
      maker.eliminate(cell);
    }
    if (entries() > kMaxEntries) {
      throw OverBudget();
    }
  }
}

ByCell Elimination::totals(ByCell per_run) const {
  ByCell totals = std::move(per_run);
  const int cells = static_cast<int>(totals.size());
  for (int cell = cells - 1; cell >= 0; --cell) {
    totals[cell] += via_higher_.row_times(cell, totals);
  }
  for (int cell = 0; cell < cells; ++cell) {
    totals[cell] = (totals[cell] + to_lower_.row_times(cell, totals)) * runs_per_stay_[cell];
  }
  return totals;
}

ByCell Elimination::runs_started(ByCell tokens) const {
  ByCell runs = std::move(tokens);
  const int cells = static_cast<int>(runs.size());
  for (int cell = cells - 1; cell >= 0; --cell) {
    runs[cell] *= runs_per_stay_[cell];
    to_lower_.spread_row(cell, runs[cell], runs);
  }
  for (int cell = 0; cell < cells; ++cell) {
    via_higher_.spread_row(cell, runs[cell], runs);
  }
  return runs;
}

}  // namespace serpentine
