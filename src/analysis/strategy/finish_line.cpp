#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <serpentine/analysis/strategy/finish_line.hpp>

namespace serpentine::strategy {
namespace {

constexpr double kRaceOver = 1e-8;

// A curve is followed over this many standard deviations either way, in this many steps.
constexpr double kCurveReach = 4.5;
constexpr int kCurveSteps = 36;

// Beyond these, the moments are mostly rounding or a rough guess.
constexpr double kLeastSkewness = 0.01;
constexpr double kMostSkewness = 6;

// Shares out the chance that nobody has finished yet, as one runner after another gets further.
class Tally {
 public:
  explicit Tally(std::size_t runners) : wins_(runners), unfinished_(runners, 1) {}

  bool is_over() const { return open_ < kRaceOver; }

  void advance(std::size_t runner, double unfinished) {
    if (!is_over() && unfinished < unfinished_[runner]) {
      const double still_open = open_ * unfinished / unfinished_[runner];
      wins_[runner] += open_ - still_open;
      open_ = still_open;
      unfinished_[runner] = unfinished;
    }
  }

  std::vector<double> chances() && {
    const double all = std::accumulate(wins_.begin(), wins_.end(), 0.0);
    for (double& chance : wins_) {
      chance /= all;
    }
    return std::move(wins_);
  }

 private:
  std::vector<double> wins_;
  std::vector<double> unfinished_;
  double open_ = 1;
};

std::vector<double> race_by_rounds(const Outlook& outlook, std::span<const Runner> runners) {
  Tally tally(runners.size());
  for (int round = 0; !tally.is_over(); ++round) {
    for (std::size_t index = 0; index < runners.size(); ++index) {
      tally.advance(index, outlook.unfinished(runners[index], round));
    }
  }
  return std::move(tally).chances();
}

// The shifted log-normal distribution that has a finishing time's first three moments.
class Curve {
 public:
  Curve(const Moments& moments, double delay) {
    const double skewness = std::clamp(moments.skewness, kLeastSkewness, kMostSkewness);
    // The real root of spread^3 + 3 spread = skewness.
    const double spread = 2 * std::sinh(std::asinh(skewness / 2) / 3);
    const double mean_after_shift = std::sqrt(moments.variance) / spread;
    width_ = std::sqrt(std::log1p(spread * spread));
    centre_ = std::log(mean_after_shift) - width_ * width_ / 2;
    shift_ = moments.mean + delay - mean_after_shift;
  }

  double time_at(double deviations) const { return shift_ + std::exp(centre_ + deviations * width_); }

  double unfinished_at(double time) const {
    return time <= shift_ ? 1 : std::erfc((std::log(time - shift_) - centre_) / (width_ * std::numbers::sqrt2)) / 2;
  }

 private:
  double shift_;
  double centre_;
  double width_;
};

std::vector<double> race_by_curves(const Outlook& outlook, std::span<const Runner> runners) {
  std::vector<Curve> curves;
  std::vector<double> times;
  for (const Runner& runner : runners) {
    const double place_in_round = static_cast<double>(curves.size()) / static_cast<double>(runners.size());
    const Curve& curve = curves.emplace_back(outlook.moments(runner), place_in_round);
    for (int step = 0; step <= kCurveSteps; ++step) {
      times.push_back(curve.time_at(std::lerp(-kCurveReach, kCurveReach, static_cast<double>(step) / kCurveSteps)));
    }
  }
  std::ranges::sort(times);
  Tally tally(runners.size());
  for (std::size_t step = 0; step < times.size() && !tally.is_over(); ++step) {
    for (std::size_t index = 0; index < curves.size(); ++index) {
      // Back and forth, or the first runner would win every near tie.
      const std::size_t runner = step % 2 == 0 ? index : curves.size() - 1 - index;
      tally.advance(runner, curves[runner].unfinished_at(times[step]));
    }
  }
  return std::move(tally).chances();
}

}  // namespace

std::vector<double> chances_of_finishing_first(const Outlook& outlook, std::span<const Runner> runners) {
  return outlook.has_distribution() ? race_by_rounds(outlook, runners) : race_by_curves(outlook, runners);
}

}  // namespace serpentine::strategy
