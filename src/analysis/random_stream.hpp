#pragma once

#include <cstdint>

namespace serpentine {

// Quick random numbers that are the same on every platform: SplitMix64 (Steele, Lea and Flood).
class RandomStream {
 public:
  struct Draw {
    std::uint64_t whole;
    std::uint64_t fraction;  // In units of 2^-64.
  };

  explicit RandomStream(std::uint64_t state) : state_(state) {}

  // One of many unrelated streams for a seed. With one for each batch of games, it does not matter who plays which.
  static RandomStream numbered(std::uint64_t seed, std::int64_t number) {
    return RandomStream(mix(mix(seed + kIncrement) + kIncrement * number));
  }

  // A real number from 0 up to `bound`. The bias, at most bound / 2^64, is too small for any run to show.
  Draw below(std::uint64_t bound) {
    state_ += kIncrement;
    return scale(mix(state_), bound);
  }

  // A further draw can be made from the fraction of an earlier one. Their bounds then multiply in the bias.
  static Draw scale(std::uint64_t fraction, std::uint64_t bound) {
    const __uint128_t product = __uint128_t{fraction} * bound;
    return {static_cast<std::uint64_t>(product >> 64), static_cast<std::uint64_t>(product)};
  }

 private:
  static constexpr std::uint64_t kIncrement = 0x9E3779B97F4A7C15;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace serpentine
