#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace serpentine {

// A number for each cell, from 0 to the finish.
using ByCell = std::vector<double>;

// A chance too small to show in any result. Dropping it saves work, and keeps clear of slow denormal numbers.
constexpr double kNegligible = 1e-40;

inline double sum_of(const ByCell& values) {
  return std::reduce(values.begin(), values.end());
}

inline double dot(const ByCell& left, const ByCell& right) {
  return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0);
}

inline void add_to(ByCell& sum, const ByCell& values, double factor = 1) {
  for (std::size_t cell = 0; cell < sum.size(); ++cell) {
    sum[cell] += factor * values[cell];
  }
}

// Weights from cell to cell. The rows may be filled in any order, but one at a time.
class SparseMatrix {
 public:
  explicit SparseMatrix(int cells) : rows_(cells) {}

  std::int64_t entries() const { return std::ssize(weights_); }

  void add(int from, int to, double weight) {
    Row& row = rows_[from];
    if (row.first == row.end) {
      row.first = static_cast<int>(entries());
      filled_rows_.push_back(from);
    }
    targets_.push_back(static_cast<std::uint16_t>(to));
    weights_.push_back(weight);
    row.end = static_cast<int>(entries());
  }

  int entries_in(int from) const { return rows_[from].end - rows_[from].first; }

  template <typename Visit>
  void for_each_in(int from, const Visit& visit) const {
    const Row row = rows_[from];
    for (int entry = row.first; entry < row.end; ++entry) {
      visit(targets_[entry], weights_[entry]);
    }
  }

  double row_times(int from, const ByCell& values) const {
    double sum = 0;
    for_each_in(from, [&](int to, double weight) { sum += weight * values[to]; });
    return sum;
  }

  void spread_row(int from, double mass, ByCell& arrivals) const {
    for_each_in(from, [&](int to, double weight) { arrivals[to] += weight * mass; });
  }

  // Backwards: adds to each cell the weighted values of the cells that it leads to.
  void gather(const ByCell& values, ByCell& sums) const {
    for (const int from : filled_rows_) {
      sums[from] += row_times(from, values);
    }
  }

  // Forwards: passes each cell's mass on to the cells that it leads to. Returns the work done.
  std::int64_t spread(const ByCell& masses, ByCell& arrivals) const {
    std::int64_t work = std::ssize(filled_rows_);
    for (const int from : filled_rows_) {
      if (std::abs(masses[from]) > kNegligible) {
        spread_row(from, masses[from], arrivals);
        work += entries_in(from);
      }
    }
    return work;
  }

 private:
  struct Row {
    int first = 0;
    int end = 0;
  };

  std::vector<Row> rows_;
  std::vector<int> filled_rows_;
  std::vector<std::uint16_t> targets_;
  std::vector<double> weights_;
};

}  // namespace serpentine
