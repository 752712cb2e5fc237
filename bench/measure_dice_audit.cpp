// Prints the audit's figures in docs/performance.md. The dice are seeded, so every run gives the same.
#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include <serpentine/fairness/dice_audit.hpp>
#include <serpentine/rules/dice.hpp>

namespace serpentine {
namespace {

using Alarm = bool (*)(const FaceCounts& before, const FaceCounts& after);

constexpr int kNever = std::numeric_limits<int>::max();
constexpr int kThrowsPerGame = 100;

int throws_until(Alarm alarm, Dice&& dice, int most_throws, int throws_between_looks) {
  FaceCounts before(6);
  FaceCounts after(6);
  for (int throws = 1; throws <= most_throws; ++throws) {
    ++after[dice.roll(throws, 1, {}).front() - 1];
    if (throws % throws_between_looks != 0) {
      continue;
    }
    if (alarm(before, after)) {
      return throws;
    }
    before = after;
  }
  return kNever;
}

// With nothing before, every look from the first checkpoint on counts as passing one.
bool past_three_sigma(const FaceCounts& /*before*/, const FaceCounts& after) {
  return deserves_investigation({}, after);
}

bool proven(const FaceCounts& /*before*/, const FaceCounts& after) {
  return is_proven_crooked(after);
}

bool proven_at_one_in_twenty(const FaceCounts& /*before*/, const FaceCounts& after) {
  return is_proven_crooked(after, 0.05);
}

void report_fair(const char* test, Alarm alarm) {
  constexpr int kDice = 10'000;
  int alarms = 0;
  for (int seed = 0; seed < kDice; ++seed) {
    alarms += throws_until(alarm, SeededDice(seed), 1000, 1) == kNever ? 0 : 1;
  }
  fmt::print("{}: {} of {} fair dice flagged within 1000 throws\n", test, alarms, kDice);
}

void report_crooked(int percent_extra_sixes) {
  std::vector<int> throws(100);
  for (int seed = 0; seed < std::ssize(throws); ++seed) {
    CrookedDice dice(seed, {100, 100, 100, 100, 100, 100 + percent_extra_sixes});
    throws[seed] = throws_until(proven, std::move(dice), 10'000'000, kThrowsPerGame);
  }
  std::ranges::sort(throws);
  fmt::print("six {}% heavier: proven after a median of {} throws, and at most {}\n", percent_extra_sixes,
             throws[throws.size() / 2], throws.back());
}

}  // namespace
}  // namespace serpentine

int main() {
  using namespace serpentine;
  report_fair("3 sigma after every throw", past_three_sigma);
  report_fair("3 sigma at checkpoints", deserves_investigation);
  report_fair("proof at a rate of 0.05", proven_at_one_in_twenty);
  report_fair("proof at the default rate", proven);
  for (const int percent : {100, 20, 10, 2}) {
    report_crooked(percent);
  }
}
