#include <numeric>

#include <serpentine/analysis/odds.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "analysis/calibration.hpp"
#include "analysis/examples.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

constexpr double kSixDigits = 2e-6;

// Calls `visit(faces, chance)` for every way in which so many dice can fall.
void for_each_fall(const DiceSpec& spec, int dice, const std::function<void(std::vector<int>, double)>& visit) {
  if (dice == 0) {
    return visit({}, 1);
  }
  for_each_fall(spec, dice - 1, [&](std::vector<int> faces, double chance) {
    faces.emplace_back();
    for (faces.back() = 1; faces.back() <= spec.faces; ++faces.back()) {
      const double weight = spec.weights.empty() ? 1 : spec.weights[faces.back() - 1];
      if (weight > 0) {
        visit(faces, chance * weight / total_weight(spec));
      }
    }
  });
}

std::vector<double> mean_chances_after_throw(const Forecaster& forecaster, const GameState& game) {
  const Board& board = forecaster.board();
  const RuleSet& rules = forecaster.rules();
  std::vector<double> mean(game.players());
  for_each_fall(rules.dice, game.dice_count(board, rules), [&](std::vector<int> faces, double chance) {
    GameState after = game;
    ScriptedDice dice(std::move(faces));
    after.play(board, rules, dice);
    const std::vector<double> chances = forecaster.chances(after);
    for (int seat = 0; seat < game.players(); ++seat) {
      mean[seat] += chance * chances[seat];
    }
  });
  return mean;
}

TEST(Forecaster, AgreesWithTheAnalyserAtTheStart) {
  ExampleMaker maker(11);
  for (int count = 0; count < 40; ++count) {
    const auto [board, rules] = maker.next();
    const Forecaster forecaster(board, rules);
    const int players = 2 + count % 4;
    ASSERT_TRUE(forecaster.is_exact());
    EXPECT_THAT(forecaster.chances(GameState(players)),
                testing::Pointwise(testing::DoubleNear(kSixDigits), table_odds(board, rules, players).win_probability));
  }
}

// With 1 and 0 at the end, only the true chances have this property.
TEST(Forecaster, AnExactChanceIsTheMeanOfThoseAfterTheNextThrow) {
  ExampleMaker maker(12);
  int mid_streak = 0;
  int with_skips = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const auto [board, rules] = maker.next();
    const Forecaster forecaster(board, rules);
    SeededDice dice(seed);
    for (GameState game(3, seed % 3); !game.over() && game.turn() < 25; game.play(board, rules, dice)) {
      ASSERT_THAT(forecaster.chances(game),
                  testing::Pointwise(testing::DoubleNear(kSixDigits), mean_chances_after_throw(forecaster, game)));
      mid_streak += game.streak() > 0 ? 1 : 0;
      with_skips += game.rounds_to_skip(0) > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(mid_streak, 20);
  EXPECT_GT(with_skips, 5);
}

TEST(Forecaster, SaysWhenItEstimates) {
  EXPECT_TRUE(Forecaster(built_in_board("classic"), {}).is_exact());
  EXPECT_FALSE(Forecaster(built_in_board("little"), {.bump = true}).is_exact());
  EXPECT_FALSE(Forecaster(built_in_board("little"), {.power_ups = true}).is_exact());
}

TEST(Forecaster, EstimatesCloseToTheTruthOnABoardTooLargeForItsTables) {
  const Board board = BoardBuilder().size(10'000).build();
  const RuleSet rules{.finish = Finish::pass, .extra_turn = ExtraTurn::none};
  const Forecaster forecaster(board, rules);
  ASSERT_FALSE(forecaster.is_exact());
  GameState game(2);
  std::vector<int> faces;
  for (int round = 0; round < 20; ++round) {
    faces.insert(faces.end(), {6, 1});
  }
  for (ScriptedDice dice(faces); dice.can_roll(game.turn(), 1);) {
    game.play(board, rules, dice);
  }
  // A lead of 100 cells and half a throw, against a standard deviation of 129 cells over the rest of the race.
  EXPECT_NEAR(forecaster.chances(game)[0], 0.785, 0.01);
}

TEST(Forecaster, GivesNothingToThoseWhoLeftAndAllToTheFirstFinisher) {
  const Board board = BoardBuilder().size(10).build();
  const RuleSet rules{.rank_all = true};
  const Forecaster forecaster(board, rules);
  GameState game(4);
  game.leave(1);
  const std::vector<double> chances = forecaster.chances(game);
  EXPECT_EQ(chances[1], 0);
  EXPECT_NEAR(std::accumulate(chances.begin(), chances.end(), 0.0), 1, 1e-12);
  ScriptedDice dice({6, 4});
  game.play(board, rules, dice);
  game.play(board, rules, dice);
  EXPECT_THAT(forecaster.chances(game), testing::ElementsAre(1, 0, 0, 0));
}

TEST(Forecaster, RefusesAGameOnAnotherBoard) {
  GameState game(2);
  ScriptedDice dice({4});
  game.play(built_in_board("classic"), {}, dice);
  EXPECT_REFUSED(Forecaster(BoardBuilder().size(10).build(), {}).chances(game), "larger board");
}

// The margins are for the chance in so few games. The benchmark plays up to 100,000.
void expect_chances_to_come_true(const char* board, const RuleSet& rules, int players) {
  const Calibration bands = calibrate(Forecaster(built_in_board(board), rules), players, BotLevel::medium, 2500, 5);
  ASSERT_GT(bands[7].forecasts, 400);
  EXPECT_NEAR(bands[7].won / bands[7].forecasts, 0.7, 0.04);
  EXPECT_LT(widest_gap(bands), 0.05);
}

TEST(OfPositionsGivenSeventyPercent, AboutSeventyAreWonWhereChancesAreExact) {
  expect_chances_to_come_true("little", {}, 3);
}

TEST(OfPositionsGivenSeventyPercent, AboutSeventyAreWonUnderBump) {
  expect_chances_to_come_true("little", {.bump = true}, 2);
}

TEST(OfPositionsGivenSeventyPercent, AboutSeventyAreWonWithPowerUps) {
  expect_chances_to_come_true("power", {.power_ups = true}, 2);
}

}  // namespace
}  // namespace serpentine
