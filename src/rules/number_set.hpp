#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace serpentine {

// A set of small numbers that can be matched against a shifted pattern 64 numbers at a time.
class NumberSet {
 public:
  // Can hold 0..highest, and starts empty.
  explicit NumberSet(int highest) : words_(highest / kWordBits + 1) {}

  void insert(int number) { words_[number / kWordBits] |= bit_of(number); }

  // Removes each member that equals `offset` plus a member of `pattern`, and calls `visit` with it.
  template <typename Visit>
  void take_matches(const NumberSet& pattern, int offset, const Visit& visit) {
    int first = offset;
    for (const std::uint64_t word : pattern.words_) {
      for (std::uint64_t matches = word & window_from(first); matches != 0; matches &= matches - 1) {
        const int number = first + std::countr_zero(matches);
        words_[number / kWordBits] &= ~bit_of(number);
        visit(number);
      }
      first += kWordBits;
    }
  }

 private:
  static constexpr int kWordBits = 64;

  static std::uint64_t bit_of(int number) { return std::uint64_t{1} << (number % kWordBits); }

  std::uint64_t word_at(int index) const {
    return index >= 0 && index < static_cast<int>(words_.size()) ? words_[index] : 0;
  }

  // Membership of the 64 numbers from `first`, which may be negative.
  std::uint64_t window_from(int first) const {
    const int shift = first & (kWordBits - 1);
    const int index = (first - shift) / kWordBits;
    const std::uint64_t low = word_at(index) >> shift;
    return shift == 0 ? low : low | word_at(index + 1) << (kWordBits - shift);
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace serpentine
