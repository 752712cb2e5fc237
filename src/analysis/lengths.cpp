#include <algorithm>
#include <array>
#include <cmath>

#include <serpentine/analysis/lengths.hpp>
#include <serpentine/analysis/steady_decay.hpp>

namespace serpentine {
namespace {

constexpr std::array kPercents{10, 25, 50, 75, 90, 99};
constexpr double kTail = 0.001;
constexpr std::int64_t kMaxBins = 1000;
constexpr std::int64_t kMaxWalkedTurns = 2'000'000;  // Of 16 bytes each.

// Chances this close count as equal, so that rounding does not decide a tie.
constexpr double kTie = 1e-13;

// The chance of every length: walked turn by turn, and then continued at the last rate.
class LengthCurve {
 public:
  LengthCurve(const SoloGame& solo, Budget& budget) {
    TurnWalk walk(solo.chain(), budget);
    SteadyDecay decay(solo.mean_turns(), solo.error());
    double peak = 0;
    // While more than the peak is still playing, a higher one may yet come.
    while (!decay.reached() && playing_.back() > std::min(kTail / 2, peak)) {
      if (walked_turns() == kMaxWalkedTurns) {
        throw OverBudget();
      }
      const Moment turn = walk.next();
      decay.observe(turn);
      finishing_.push_back(turn.finishing);
      playing_.push_back(turn.playing_on);
      peak = std::max(peak, turn.finishing);
    }
    log_of_playing_on_ = std::log1p(-decay.rate());
    mode_ = std::ranges::find_if(finishing_, [&](double chance) { return chance >= peak * (1 - kTie); }) -
            finishing_.begin();
  }

  std::int64_t mode() const { return mode_; }

  // The first turn after which no more than `share` are still playing.
  std::int64_t turn_leaving(double share) const {
    const auto walked = std::ranges::find_if(playing_, [&](double playing) { return playing <= share + kTie; });
    if (walked != playing_.end()) {
      return walked - playing_.begin();
    }
    return walked_turns() + std::llround(std::ceil(std::log(share / playing_.back()) / log_of_playing_on_));
  }

  double playing_after(std::int64_t turn) const {
    if (turn <= walked_turns()) {
      return playing_[turn];
    }
    return playing_.back() * std::exp(static_cast<double>(turn - walked_turns()) * log_of_playing_on_);
  }

  double finishing_within(std::int64_t first_turn, std::int64_t last_turn) const {
    double chance = 0;
    std::int64_t turn = first_turn;
    for (; turn <= std::min(last_turn, walked_turns()); ++turn) {
      chance += finishing_[turn];
    }
    return chance + (playing_after(turn - 1) - playing_after(last_turn));
  }

 private:
  std::int64_t walked_turns() const { return std::ssize(playing_) - 1; }

  std::vector<double> finishing_{0};  // By turn, from 1.
  std::vector<double> playing_{1};    // After that turn.
  double log_of_playing_on_ = 0;
  std::int64_t mode_ = 0;
};

}  // namespace

LengthDistribution length_distribution(const SoloGame& solo, Budget& budget) {
  const LengthCurve curve(solo, budget);
  const std::int64_t horizon = curve.turn_leaving(kTail);
  LengthDistribution lengths{.median_turns = curve.turn_leaving(0.5),
                             .mode_turns = curve.mode(),
                             .bin_turns = (horizon + kMaxBins - 1) / kMaxBins};
  for (const int percent : kPercents) {
    lengths.percentiles.push_back({.percent = percent, .turns = curve.turn_leaving((100 - percent) / 100.0)});
  }
  std::int64_t covered = 0;
  for (; covered < horizon; covered += lengths.bin_turns) {
    lengths.chances.push_back(curve.finishing_within(covered + 1, covered + lengths.bin_turns));
  }
  lengths.tail = curve.playing_after(covered);
  return lengths;
}

}  // namespace serpentine
