#pragma once

#include <cstddef>
#include <vector>

namespace serpentine::strategy {

// A figure for each state and each length of streak.
//
// A cancelled streak leads back to where it began. Rather than keep that cell in the state, a figure with a streak
// counts a cancellation as 0, and its reader adds the chance of one times the figure of that cell. The figure without a
// streak is whole, since there the streak would begin on the state's own cell.
template <typename Number>
class ByState {
 public:
  ByState(int states, int streak_limit, Number value)
      : streaks_(streak_limit + 1), values_(static_cast<std::size_t>(states) * streaks_, value) {}

  template <typename Other>
  explicit ByState(const ByState<Other>& other)
      : streaks_(other.streak_limit() + 1), values_(other.all().begin(), other.all().end()) {}

  int streak_limit() const { return streaks_ - 1; }
  const std::vector<Number>& all() const { return values_; }
  std::size_t bytes() const { return values_.size() * sizeof(Number); }

  Number& at(int state, int streak = 0) { return values_[state * streaks_ + streak]; }
  Number at(int state, int streak = 0) const { return values_[state * streaks_ + streak]; }

 private:
  int streaks_;
  std::vector<Number> values_;
};

}  // namespace serpentine::strategy
