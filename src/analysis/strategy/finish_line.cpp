#include <limits>
#include <numbers>
#include <numeric>

#include <serpentine/analysis/strategy/finish_line.hpp>

namespace serpentine::strategy {
namespace {

constexpr double kRaceOver = 1e-8;

// A bell's chances are followed over this many standard deviations either way, in this many steps.
constexpr double kBellReach = 5;
constexpr int kBellSteps = 120;
constexpr double kLeastVariance = 0.05;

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

// The logarithm of the time to finish, taken to be normal.
struct Bell {
  double centre;
  double width;

  double unfinished_at(double log_time) const {
    return std::erfc((log_time - centre) / (width * std::numbers::sqrt2)) / 2;
  }
};

Bell bell_for(double mean, double variance) {
  const double width_squared = std::log1p(std::max(variance, kLeastVariance) / (mean * mean));
  return {.centre = std::log(mean) - width_squared / 2, .width = std::sqrt(width_squared)};
}

std::vector<double> race_by_bells(const Outlook& outlook, std::span<const Runner> runners) {
  std::vector<Bell> bells;
  double first = std::numeric_limits<double>::infinity();
  double last = first;
  for (const Runner& runner : runners) {
    const double place_in_round = static_cast<double>(bells.size() + 1) / static_cast<double>(runners.size());
    const Bell& bell = bells.emplace_back(bell_for(outlook.mean(runner) + place_in_round, outlook.variance(runner)));
    first = std::min(first, bell.centre - kBellReach * bell.width);
    last = std::min(last, bell.centre + kBellReach * bell.width);
  }
  Tally tally(runners.size());
  for (int step = 0; step <= kBellSteps; ++step) {
    const double log_time = std::lerp(first, last, static_cast<double>(step) / kBellSteps);
    for (std::size_t index = 0; index < bells.size(); ++index) {
      // Back and forth, or the first runner would win every near tie.
      const std::size_t runner = step % 2 == 0 ? index : bells.size() - 1 - index;
      tally.advance(runner, bells[runner].unfinished_at(log_time));
    }
  }
  return std::move(tally).chances();
}

}  // namespace

std::vector<double> chances_of_finishing_first(const Outlook& outlook, std::span<const Runner> runners) {
  return outlook.has_distribution() ? race_by_rounds(outlook, runners) : race_by_bells(outlook, runners);
}

}  // namespace serpentine::strategy
