#include <algorithm>
#include <optional>

#include <gtest/gtest.h>

#include <serpentine/fairness/dice_audit.hpp>
#include <serpentine/rules/dice.hpp>

namespace serpentine {
namespace {

// Looks after every throw, and gives the number of throws at the first look that raises an alarm.
template <typename Alarm>
std::optional<int> first_alarm(Dice&& dice, int throws, const Alarm& alarm) {
  FaceCounts before(6);
  FaceCounts after(6);
  for (int turn = 0; turn < throws; ++turn) {
    ++after[dice.roll(turn, 1, {}).front() - 1];
    if (alarm(before, after)) {
      return turn + 1;
    }
    before = after;
  }
  return std::nullopt;
}

auto proof_at(double false_alarm_rate) {
  return [=](const FaceCounts&, const FaceCounts& after) { return is_proven_crooked(after, false_alarm_rate); };
}

template <typename Alarm>
int alarms_among_fair_dice(int players, int throws, const Alarm& alarm) {
  int alarms = 0;
  for (int seed = 0; seed < players; ++seed) {
    alarms += first_alarm(SeededDice(seed), throws, alarm) ? 1 : 0;
  }
  return alarms;
}

TEST(Investigation, StartsOnlyOnPassingACheckpoint) {
  EXPECT_FALSE(deserves_investigation({}, {99, 0, 0, 0, 0, 0}));
  EXPECT_TRUE(deserves_investigation({}, {100, 0, 0, 0, 0, 0}));
  EXPECT_FALSE(deserves_investigation({200, 0, 0, 0, 0, 0}, {399, 0, 0, 0, 0, 0}));
  EXPECT_TRUE(deserves_investigation({399, 0, 0, 0, 0, 0}, {450, 0, 0, 0, 0, 0}));
  EXPECT_FALSE(deserves_investigation({}, {}));
}

// In 180 throws a face has a mean of 30 and a sigma of 5.
TEST(Investigation, NeedsAFaceMoreThanThreeSigmaOutEitherWay) {
  EXPECT_FALSE(deserves_investigation({}, {44, 28, 27, 27, 27, 27}));
  EXPECT_TRUE(deserves_investigation({}, {46, 26, 27, 27, 27, 27}));
  EXPECT_TRUE(deserves_investigation({}, {14, 34, 33, 33, 33, 33}));
}

TEST(Investigation, FindsCrookedDiceAndFewFairOnes) {
  EXPECT_LE(first_alarm(CrookedDice(1, {1, 1, 1, 1, 1, 2}), 1000, deserves_investigation).value_or(1000), 400);
  EXPECT_LT(alarms_among_fair_dice(200, 1000, deserves_investigation), 20);
}

TEST(ProofOfCrookedness, CatchesGrossBiasEarlyAndSlightBiasInTheEnd) {
  for (int seed = 0; seed < 10; ++seed) {
    EXPECT_TRUE(first_alarm(CrookedDice(seed, {1, 1, 1, 1, 1, 2}), 1500, proof_at(1e-6))) << seed;
  }
  EXPECT_TRUE(first_alarm(CrookedDice(1, {10, 10, 10, 10, 10, 11}), 100'000, proof_at(1e-6)));
}

TEST(ProofOfCrookedness, NeverAccusesFairDiceThatAreWatchedThrowByThrow) {
  EXPECT_EQ(alarms_among_fair_dice(100, 1000, proof_at(1e-6)), 0);
}

// One in a million cannot be seen in a test, so the bound is checked at a rate that can.
TEST(ProofOfCrookedness, KeepsItsFalseAlarmRateUnderRepeatedLooks) {
  const int alarms = alarms_among_fair_dice(400, 300, proof_at(0.2));
  EXPECT_GT(alarms, 0);
  EXPECT_LE(alarms, 80);
}

TEST(ProofOfCrookedness, StaysAccurateAfterATrillionThrows) {
  constexpr std::int64_t kEach = 200'000'000'000;
  EXPECT_FALSE(is_proven_crooked({kEach + 1'000'000, kEach - 1'000'000, kEach, kEach, kEach, kEach}));
  EXPECT_TRUE(is_proven_crooked({kEach + 10'000'000, kEach - 10'000'000, kEach, kEach, kEach, kEach}));
  EXPECT_TRUE(is_proven_crooked({kEach, 0, 0, 0, 0, 0}));
  EXPECT_FALSE(is_proven_crooked({}));
}

}  // namespace
}  // namespace serpentine
