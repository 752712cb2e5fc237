#include <array>

#include <serpentine/rules/dice.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::ElementsAre;

std::array<int, 7> counts_by_face(Dice& dice, const DiceSpec& spec, int throws) {
  std::array<int, 7> counts{};
  for (int turn = 0; turn < throws; ++turn) {
    ++counts.at(dice.roll(turn, 1, spec).front());
  }
  return counts;
}

// These values are a promise: a seed gives the same game on every platform and in every version.
TEST(SeededDice, GivePinnedThrows) {
  EXPECT_THAT(SeededDice(0).roll(0, 6, {}), ElementsAre(4, 3, 3, 1, 4, 5));
  EXPECT_THAT(SeededDice(42).roll(7, 4, {.faces = 100}), ElementsAre(83, 88, 92, 18));
  EXPECT_THAT(SeededDice(UINT64_MAX).roll(4999, 6, {.faces = 3, .weights = {1, 0, 4}}), ElementsAre(3, 3, 3, 3, 3, 1));
}

TEST(SeededDice, DoNotRepeatANeighbouringSeedATurnLater) {
  EXPECT_NE(SeededDice(1).roll(1, 6, {.faces = 100}), SeededDice(2).roll(0, 6, {.faces = 100}));
}

TEST(SeededDice, FollowTheWeights) {
  SeededDice dice(1);
  const auto counts = counts_by_face(dice, {.weights = {1, 0, 1, 2, 0, 6}}, 10'000);
  EXPECT_EQ(counts[2] + counts[5], 0);
  EXPECT_NEAR(counts[1], 1000, 120);
  EXPECT_NEAR(counts[4], 2000, 160);
  EXPECT_NEAR(counts[6], 6000, 200);
}

TEST(CrookedDice, FollowTheirOwnWeightsUnderFairRules) {
  CrookedDice dice(1, {1, 1, 1, 1, 1, 5});
  EXPECT_NEAR(counts_by_face(dice, {}, 10'000)[6], 5000, 200);
  EXPECT_REFUSED(dice.roll(0, 1, {.faces = 8}), "have 6 faces, but the rules ask for 8");
  EXPECT_REFUSED(CrookedDice(1, {0, 0}), "all 0");
}

TEST(ScriptedDice, GiveFacesInOrderAndRepeatATurn) {
  ScriptedDice dice({1, 2, 3, 4});
  EXPECT_THAT(dice.roll(0, 2, {}), ElementsAre(1, 2));
  EXPECT_THAT(dice.roll(1, 1, {}), ElementsAre(3));
  EXPECT_THAT(dice.roll(1, 1, {}), ElementsAre(3));
  EXPECT_TRUE(dice.can_roll(2, 1));
  EXPECT_FALSE(dice.can_roll(2, 2));
  EXPECT_REFUSED(dice.roll(2, 2, {}), "run out at turn 2");
}

TEST(RuleSet, RefusesSettingsOutOfRange) {
  EXPECT_REFUSED(check_rules({.dice = {.count = 7}}), "count must be 1..6, not 7");
  EXPECT_REFUSED(check_rules({.dice = {.faces = 1}}), "faces must be 2..100, not 1");
  EXPECT_REFUSED(check_rules({.dice = {.weights = {1, 2}}}), "6 faces but 2 weights");
  EXPECT_REFUSED(check_rules({.dice = {.faces = 2, .weights = {1, -1}}}), "0..1000000, not -1");
  EXPECT_REFUSED(check_rules({.dice = {.faces = 2, .weights = {1, kMaxWeight + 1}}}), "not 1000001");
  EXPECT_REFUSED(check_rules({.max_streak = 1}), "max_streak");
  EXPECT_REFUSED(check_rules({.max_streak = 11}), "max_streak");
}

}  // namespace
}  // namespace serpentine
