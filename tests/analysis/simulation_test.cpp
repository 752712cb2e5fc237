#include <stdexcept>

#include <gmock/gmock.h>

#include <serpentine/analysis/simulation.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "analysis/examples.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

TEST(Simulate, GivesOneResultForASeedOnAnyNumberOfThreads) {
  const Board board = built_in_board("little");
  for (const auto& [rules, players] : {std::pair(rule_preset("basic"), 1), std::pair(RuleSet{.bump = true}, 3)}) {
    const auto run = [&](std::uint64_t seed, int threads) {
      return simulate(board, rules, {.players = players, .games = 5001, .seed = seed, .threads = threads});
    };
    const Simulation alone = run(7, 1);
    EXPECT_EQ(alone.games, 5001);
    EXPECT_EQ(run(7, 2), alone);
    EXPECT_EQ(run(7, 7), alone);
    EXPECT_NE(run(8, 1), alone);
  }
}

TEST(Simulate, GivesIntervalsThatUsuallyHoldTheTruth) {
  const Board board = board_of(R"({"size": 12, "snakes": [[9, 2]]})");
  const TableOdds truth = table_odds(board, {}, 2);
  const auto holds = [](Interval interval, double value) { return interval.low <= value && value <= interval.high; };
  int held_turns = 0;
  int held_chance = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const TableIntervals intervals = simulate(board, {}, {.players = 2, .games = 200, .seed = seed}).intervals;
    held_turns += holds(intervals.mean_total_turns, truth.mean_total_turns) ? 1 : 0;
    held_chance += holds(intervals.win_probability[0], truth.win_probability[0]) ? 1 : 0;
  }
  EXPECT_NEAR(held_turns, 380, 13);
  EXPECT_NEAR(held_chance, 380, 13);
}

TEST(Simulate, ReportsProgressUpToTheLastGame) {
  std::vector<std::int64_t> reports;
  simulate(Board(), {}, {.games = 2000, .threads = 1, .on_progress = [&](auto games) { reports.push_back(games); }});
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_LT(reports.front(), 2000);
  EXPECT_EQ(reports.back(), 2000);
}

TEST(Simulate, CanBeAbandonedFromItsProgressReport) {
  const auto abandon = [](std::int64_t) { throw std::domain_error("enough"); };
  EXPECT_THROW(simulate(Board(), {}, {.games = kMaxSimulatedGames, .threads = 3, .on_progress = abandon}),
               std::domain_error);
}

TEST(Simulate, GivesUpOnAGameThatGoesOnAndOn) {
  for (const int players : {1, 2}) {
    const SimulationOptions options{.players = players, .threads = 2, .max_game_turns = 1000};
    EXPECT_REFUSED(simulate(board_with_walls(10), rule_preset("basic"), options), "still going after 1000 turns");
  }
}

TEST(Simulate, AllowsAGameOfExactlyTheLimit) {
  const RuleSet only_ones{.dice = {.faces = 2, .weights = {1, 0}}};
  for (const auto& [players, turns] : {std::pair(1, 100), std::pair(2, 199)}) {
    const auto run = [&](int limit) {
      return simulate(Board(), only_ones, {.players = players, .games = 3, .max_game_turns = limit});
    };
    EXPECT_EQ(run(turns).table.mean_total_turns, turns);
    EXPECT_REFUSED(run(turns - 1), "still going");
  }
}

TEST(Simulate, RefusesOptionsOutOfRange) {
  EXPECT_REFUSED(simulate(Board(), {}, {.players = 65}), "1 to 64 players");
  EXPECT_REFUSED(simulate(Board(), {}, {.games = 0}), "number of games");
  EXPECT_REFUSED(simulate(Board(), {}, {.threads = -1}), "number of threads");
}

}  // namespace
}  // namespace serpentine
