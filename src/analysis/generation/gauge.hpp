#pragma once

#include <cstdint>
#include <optional>

#include <serpentine/analysis/budget.hpp>
#include <serpentine/analysis/generator.hpp>

namespace serpentine::generation {

constexpr int kPlayers = 4;

// A board's length. The truth is within `margin` of the mean: three standard errors, or 0 if it is exact.
struct Length {
  double mean = 0;
  double margin = 0;
  std::int64_t games = 0;

  bool lies_in(TurnRange range) const { return mean - margin >= range.low && mean + margin <= range.high; }
};

// Measures boards of one size under one rule set, and pays for it from a budget. A result is empty for a board that
// cannot be finished or practically never ends. Exact results are rounded, so that no platform's last digits can
// steer a search.
class Gauge {
 public:
  Gauge(const Board& blank, const RuleSet& rules, Effort effort, Budget& budget);

  // The mean turns of a lone token: far cheaper than a length, and it rises and falls with it.
  std::optional<double> solo_turns(const Board& board);

  // Exact where that is affordable. A simulation goes on until it is plain whether the length is in `wanted`.
  std::optional<Length> length(const Board& board, double solo_turns, TurnRange wanted);

  // As many of `games` as the budget allows, if each takes about `turns`.
  std::optional<Length> simulate_up_to(const Board& board, std::int64_t games, double turns);

 private:
  double usual_exact_work(double solo_turns) const;
  bool prefers_exact(double solo_turns, TurnRange wanted) const;
  std::optional<Length> exact_length(const Board& board, double solo_turns);
  std::optional<Length> simulated_length(const Board& board, std::int64_t games, double turns);

  template <typename Measure>
  auto unless_endless(const Measure& measure) -> std::optional<decltype(measure())>;

  RuleSet rules_;
  Effort effort_;
  Budget& budget_;
  int size_;
  std::int64_t moves_;  // Every throw from every cell.
  std::uint64_t simulations_ = 0;
};

}  // namespace serpentine::generation
