#include <cmath>
#include <numeric>

#include <gmock/gmock.h>

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/analysis/solo_game.hpp>
#include <serpentine/formats/analysis_json.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "analysis/examples.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The first throw leads to cell 9, from which only a 1 finishes.
Example coin_toss(int losing_weight) {
  return {board_of(R"({"size": 10, "ladders": [[1, 9], [2, 9]]})"),
          {.dice = {.faces = 2, .weights = {1, losing_weight}}, .extra_turn = ExtraTurn::none}};
}

TEST(ExactAnalysis, MatchesTheGeometricDistribution) {
  const Example toss = coin_toss(1);
  const Analysis analysis = analyze(toss.board, toss.rules, {.players = 2});
  EXPECT_NEAR(analysis.solo.mean_turns, 3, 1e-12);
  EXPECT_NEAR(analysis.solo.stddev_turns, std::sqrt(2), 1e-12);
  EXPECT_NEAR(analysis.table->win_probability[0], 2.0 / 3, 1e-12);
  const LengthDistribution& lengths = *analysis.solo.lengths;
  EXPECT_EQ(lengths.median_turns, 2) << "exactly half have finished by then";
  EXPECT_EQ(lengths.percentiles.back().turns, 8);
  EXPECT_THAT(std::vector(lengths.chances.begin(), lengths.chances.begin() + 4), ElementsAre(0, 0.5, 0.25, 0.125));
}

TEST(ExactAnalysis, ExtendsALongTailWithoutWalkingIt) {
  const Example toss = coin_toss(999'999);
  const Analysis analysis = analyze(toss.board, toss.rules, {.players = 2, .effort = Effort::interactive});
  const double losing = 1 - 1e-6;
  EXPECT_NEAR(analysis.solo.mean_turns, 1'000'001, 1e-6);
  EXPECT_NEAR(analysis.table->mean_total_turns, 1'000'002, 1e-3);
  EXPECT_NEAR(analysis.table->win_probability[0], 1 / (1 + losing), 1e-10);
  const LengthDistribution& lengths = *analysis.solo.lengths;
  EXPECT_EQ(lengths.median_turns, 1 + std::ceil(std::log(0.5) / std::log(losing)));
  EXPECT_LE(lengths.chances.size(), 1000);
  EXPECT_NEAR(std::accumulate(lengths.chances.begin(), lengths.chances.end(), lengths.tail), 1, 1e-12);
}

TEST(ExactAnalysis, HandlesAGameWithoutChance) {
  const RuleSet only_ones{.dice = {.faces = 2, .weights = {1, 0}}};
  const Analysis analysis = analyze(board_of(R"({"size": 20, "cells": {"5": "skip_turn"}})"), only_ones);
  EXPECT_EQ(analysis.solo.stddev_turns, 0);
  EXPECT_EQ(analysis.solo.lengths->mode_turns, 20);
  EXPECT_EQ(analysis.table, (TableOdds{4, {1, 0, 0, 0}, 21, 77}));
}

TEST(ExactAnalysis, KeepsItsDigitsWhenGamesLastForAges) {
  // Every token finishes exactly once, and rounding in a solver that subtracts would show here.
  const Analysis analysis = analyze(board_with_walls(8), {});
  EXPECT_GT(analysis.solo.mean_turns, 1e11);
  EXPECT_NEAR(analysis.visits.back(), 1, 1e-12);
  EXPECT_NEAR(analysis.solo.stddev_turns / analysis.solo.mean_turns, 1, 1e-8);
  EXPECT_NEAR(analysis.table->win_probability[3], 0.25, 1e-9);
}

TEST(ExactAnalysis, RefusesWhatNeverEndsOrPracticallyNever) {
  EXPECT_REFUSED(analyze(board_with_walls(12), {}), "practically never ends");
  EXPECT_REFUSED(solo_odds(board_with_walls(1000), {}), "practically never ends");
  EXPECT_REFUSED(analyze(board_with_walls(1), {.dice = {.faces = 5}}), "never");
  EXPECT_REFUSED(analyze(Board(), {}, {.players = 0}), "1 to 64 players");
  EXPECT_REFUSED(table_odds(Board(), {.bump = true}, 2), "simulated");
}

TEST(ExactAnalysis, TakesTheLargestDice) {
  const RuleSet rules{.dice = {.count = 6, .faces = 100}, .finish = Finish::pass, .extra_turn = ExtraTurn::doubles};
  // Of the 100^6 throws, C(9, 6) = 84 make less than 10.
  const Analysis analysis = analyze(board_of(R"({"size": 10})"), rules);
  EXPECT_NEAR(analysis.solo.mean_turns, 1 + 84e-12, 1e-14);
  EXPECT_EQ(analysis.solo.shortest_game.at(0).faces.size(), 6);
}

TEST(ExactAnalysis, IteratesToTheAnswerOnALargeTangledBoard) {
  constexpr int kCells = 3001;
  BoardBuilder builder;
  builder.size(kCells);
  for (int cell = 3; cell < kCells; cell += 3) {
    const int to = 1 + 3 * (cell * cell % 997);
    to > cell ? builder.ladder(cell, to) : builder.snake(cell, to);
  }
  Budget budget(Effort::thorough);
  const SoloGame solo(builder.build(), {}, budget);
  ASSERT_GT(solo.error(), 0) << "elimination alone was enough, so this tests nothing";
  EXPECT_LT(solo.error(), 1e-9);
  // The two come from separate solutions, one backwards and one forwards.
  EXPECT_NEAR(dot(solo.runs_started(), solo.chain().turns_per_run()) / solo.mean_turns(), 1, 1e-9);
}

TEST(ExactAnalysis, GivesEachJumpTheDifferenceThatItMakes) {
  const std::string rest = R"("size": 30, "cells": {"9": "bonus_roll"}})";
  const auto mean_of = [&](const std::string& jumps) { return solo_odds(board_of("{" + jumps + rest), {}).mean_turns; };
  const Analysis analysis = analyze(board_of(R"({"snakes": [[27, 3]], "portals": [[20, 5]], )" + rest), {});
  const double without_snake = mean_of(R"("portals": [[20, 5]], )");
  const double without_portal = mean_of(R"("snakes": [[27, 3]], )");
  ASSERT_EQ(analysis.jumps.size(), 3);
  for (const JumpAnalysis& figures : analysis.jumps) {
    const double without = figures.jump.kind == kSnake ? without_snake : without_portal;
    EXPECT_NEAR(figures.turns_added.value(), analysis.solo.mean_turns - without, 1e-12);
  }
}

TEST(ExactAnalysis, SaysWhenAJumpIsTheOnlyWayThrough) {
  const Board board = board_of(R"({"size": 20, "ladders": [[3, 15]], "snakes": [[8, 1], [9, 1]]})");
  const Analysis analysis = analyze(board, {.dice = {.faces = 2}});
  for (const JumpAnalysis& figures : analysis.jumps) {
    EXPECT_EQ(figures.turns_added.has_value(), figures.jump.kind == kSnake);
  }
  EXPECT_THAT(analysis.notes, ElementsAre(HasSubstr("Without ladder 3->15 the game could not be finished")));
}

TEST(ExactAnalysis, SimulatesOnlyTheTableUnderBump) {
  const Board board = built_in_board("little");
  const auto bumping = to_json(analyze(board, {.bump = true}, {.players = 2, .effort = Effort::interactive}));
  const auto peaceful = to_json(analyze(board, {}, {.players = 2}));
  EXPECT_EQ(bumping.at("method"), "simulated");
  EXPECT_EQ(bumping.at("games"), 50'000);
  EXPECT_EQ(bumping.at("solo"), peaceful.at("solo"));
  EXPECT_GT(bumping.at("intervals").at("mean_rounds").at(0).as_double(),
            peaceful.at("table").at("mean_rounds").as_double());
  EXPECT_TRUE(peaceful.at("intervals").is_null());
  EXPECT_FALSE(analyze(board, {.bump = true}, {.players = 1}).simulation);
}

TEST(ExactAnalysis, StopsWhenItsBudgetIsSpent) {
  Budget small(1000);
  EXPECT_THROW(SoloGame(Board(), {}, small), OverBudget);
}

TEST(AnalysisJson, WritesNullForWhatWasLeftOut) {
  const auto written = to_json(Analysis{.jumps = {{.jump = {"snake", 9, 2}}}});
  EXPECT_TRUE(written.at("table").is_null());
  EXPECT_TRUE(written.at("solo").at("median_turns").is_null());
  EXPECT_TRUE(written.at("solo").at("distribution").is_null());
  EXPECT_TRUE(written.at("jumps").at(0).at("turns_added").is_null());
}

}  // namespace
}  // namespace serpentine
