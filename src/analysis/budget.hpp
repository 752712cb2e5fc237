#pragma once

#include <cstdint>

#include <serpentine/analysis/effort.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {

class OverBudget : public InvalidInput {
 public:
  OverBudget() : InvalidInput("this board with these rules takes more work to analyse than is allowed") {}
};

// Work that may still be done. The unit is one multiplication and addition on scattered data, roughly a nanosecond.
class Budget {
 public:
  explicit Budget(std::int64_t units) : left_(units) {}

  // For one part of an analysis, which has at most five.
  explicit Budget(Effort effort) : Budget(effort == Effort::interactive ? kInteractivePart : kThoroughPart) {}

  std::int64_t left() const { return left_; }

  void spend(std::int64_t units) {
    left_ -= units;
    if (left_ < 0) {
      throw OverBudget();
    }
  }

 private:
  static constexpr std::int64_t kInteractivePart = 300'000'000;
  static constexpr std::int64_t kThoroughPart = 8'000'000'000;

  std::int64_t left_;
};

}  // namespace serpentine
