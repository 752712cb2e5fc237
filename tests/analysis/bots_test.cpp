#include <map>

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "analysis/calibration.hpp"
#include "analysis/examples.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

const RuleSet& power_rules() {
  static const RuleSet rules = rule_preset("power");
  return rules;
}

// A game after these throws as they fell, with the last of them still to be moved.
std::pair<GameState, Offer> choosing_after(const Board& board, const RuleSet& rules, const std::vector<int>& faces) {
  GameState game(2);
  ScriptedDice dice(faces);
  while (game.turn() + 1 < std::ssize(faces)) {
    game.play(board, rules, dice);
  }
  const Offer offer = game.throw_dice(board, rules, dice);
  return {game, offer};
}

Choice medium_after(const Board& board, const std::vector<int>& faces) {
  const auto [game, offer] = choosing_after(board, power_rules(), faces);
  return medium_choice(board, power_rules(), game, offer);
}

TEST(Bots, EasyPicksEveryOptionAboutEquallyOften) {
  const Offer offer = choosing_after(Board(), power_rules(), {2}).second;
  std::map<Choice, int> counts;
  for (int seed = 0; seed < 5000; ++seed) {
    ++counts[easy_choice(offer, seed)];
  }
  EXPECT_EQ(counts.size(), 5);
  EXPECT_THAT(counts, testing::Each(testing::Pair(testing::_, testing::AllOf(testing::Gt(900), testing::Lt(1100)))));
}

TEST(Bots, MediumSpendsForALadderOrTheFinishAndOtherwiseSaves) {
  EXPECT_EQ(medium_after(built_in_board("power"), {3}), "nudge_up");
  EXPECT_EQ(medium_after(Board(), {3}), std::nullopt);
  EXPECT_EQ(medium_after(BoardBuilder().size(10).build(), {5, 1, 4}), "nudge_up");
  EXPECT_EQ(medium_after(BoardBuilder().size(10).build(), {5, 1, 5}), std::nullopt);
}

// The ladder from 5 is safe. That from 3 leads to the edge of a pit, past which only a six finishes.
TEST(Bots, HardGamblesWhenBehindAndNotWhenLevel) {
  const Board board = board_of(R"({"size": 60, "snakes": [[53, 2], [54, 2], [55, 2], [56, 2], [57, 2]],
      "ladders": [[1, 42], [3, 52], [5, 30], [48, 60], [49, 60], [50, 60], [51, 60], [58, 60]]})");
  const Forecaster forecaster(board, power_rules());
  const auto cell_chosen_after = [&](const std::vector<int>& faces) {
    const auto [game, offer] = choosing_after(board, power_rules(), faces);
    return std::ranges::find(offer.options, hard_choice(forecaster, game, offer), &Option::item)->to;
  };
  EXPECT_EQ(cell_chosen_after({1, 4}), 52) << "the other player is on 42";
  EXPECT_EQ(cell_chosen_after({2, 4}), 30) << "the other player is on 2";
}

TEST(Bots, HardFallsBackOnRulesOfThumbWhereTheBoardIsTooLargeToSolve) {
  const RuleSet rules{.dice = {.faces = 100}, .extra_turn = ExtraTurn::none, .power_ups = true};
  const Board board = BoardBuilder().size(1100).build();
  const auto [game, offer] = choosing_after(board, rules, {60});
  EXPECT_EQ(hard_choice(Forecaster(board, rules), game, offer), std::nullopt) << "by distance alone it would double";
}

TEST(Bots, EachLevelBeatsTheOneBelow) {
  const auto wins = [](BotLevel one, BotLevel other) {
    const SimulationOptions options{.players = 2, .games = 1000, .seed = 1, .bots = {one, other}, .alternate = true};
    return simulate(built_in_board("power"), power_rules(), options).intervals.win_probability[0].low;
  };
  EXPECT_GT(wins(BotLevel::hard, BotLevel::medium), 0.5);
  EXPECT_GT(wins(BotLevel::medium, BotLevel::easy), 0.75);
}

TEST(Bots, TheirSimulationIsTheSameOnAnyNumberOfThreads) {
  SimulationOptions options{.players = 3, .games = 1500, .threads = 1, .alternate = true};
  const Simulation alone = simulate(built_in_board("little"), power_rules(), options);
  options.threads = 3;
  EXPECT_EQ(simulate(built_in_board("little"), power_rules(), options), alone);
  EXPECT_THAT(alone.table.win_probability, testing::Each(testing::DoubleNear(1.0 / 3, 0.04)));
}

TEST(Bots, WithNothingToChooseTheirGamesAreAsLongAsTheAnalyserSays) {
  ExampleMaker maker(5);
  for (int count = 0; count < 10; ++count) {
    const auto [board, rules] = maker.next();
    const TableOdds exact = table_odds(board, rules, 3);
    const Simulation run = simulate(board, rules, {.players = 3, .games = 2000, .alternate = true});
    EXPECT_NEAR(run.table.mean_rounds, exact.mean_rounds, 0.06 * exact.mean_rounds);
    EXPECT_NEAR(run.table.mean_total_turns, exact.mean_total_turns, 0.06 * exact.mean_total_turns);
  }
}

TEST(Bots, MediumOnesPlayTheSameGamesFromATableAsThroughTheRules) {
  ExampleMaker maker(6);
  for (int count = 0; count < 30; ++count) {
    auto [board, rules] = maker.next_with_power_ups();
    rules.bump = count % 2 == 0;
    SimulationOptions options{.players = 3, .games = 100};
    const Simulation from_table = simulate(board, rules, options);
    options.bots.assign(3, BotLevel::medium);
    EXPECT_EQ(simulate(board, rules, options), from_table);
  }
}

TEST(Bots, ASimulationNeedsOneForEachSeat) {
  EXPECT_REFUSED(simulate(Board(), power_rules(), {.players = 3, .bots = {BotLevel::easy}}), "each of the 3 players");
  EXPECT_REFUSED(bot_level_named("expert"), "easy, medium or hard");
  EXPECT_REFUSED(table_odds(Board(), power_rules(), 2), "can only be simulated");
}

TEST(ItemWorth, TheComputedLengthIsWhatAHardBotTakesAlone) {
  const Board board = built_in_board("power");
  const Analysis analysis = analyze(board, power_rules(), {.players = 2, .effort = Effort::interactive});
  const Simulation run = simulate(board, power_rules(), {.players = 1, .games = 4000, .bots = {BotLevel::hard}});
  EXPECT_NEAR(analysis.power_ups.value().mean_rounds, run.table.mean_rounds, 0.4);
  EXPECT_TRUE(analysis.simulation);
  ASSERT_EQ(analysis.power_ups->items.size(), 3);
  for (const ItemWorth& worth : analysis.power_ups->items) {
    EXPECT_GT(worth.rounds_saved, 1) << worth.item;
    EXPECT_GT(worth.win_probability, 0.55) << worth.item;
  }
}

TEST(Bots, AnItemOfYourOwnIsValuedAndSpent) {
  RuleSet rules = power_rules();
  rules.items = ItemSet({{"leap", {{"leap", [](const DiceThrow& /*thrown*/) { return 25; }}}}});
  const Board board = BoardBuilder().size(30).build();
  const auto [game, offer] = choosing_after(board, rules, {5, 1, 2});
  EXPECT_EQ(hard_choice(Forecaster(board, rules), game, offer), "leap");
}

}  // namespace
}  // namespace serpentine
