#include <serpentine/analysis/review.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "analysis/calibration.hpp"
#include "analysis/examples.hpp"
#include "rules/play_faces.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

GameReview review_of_bots(const Forecaster& forecaster, const std::vector<BotLevel>& bots, int seed) {
  const auto players = static_cast<int>(bots.size());
  Reviewer reviewer(forecaster, players);
  SeededDice dice(seed);
  for (GameState game(players); !game.over();) {
    reviewer.add_turn(play_as(bots[*game.next_seat()], forecaster, game, dice, seed));
  }
  return reviewer.review();
}

void expect_parts_to_add_up(const GameReview& review) {
  for (std::size_t seat = 0; seat < review.players.size(); ++seat) {
    const PlayerReview& player = review.players[seat];
    EXPECT_NEAR(player.start + player.dice + player.choices + player.others, player.result, 1e-9);
    EXPECT_EQ(player.result, review.chances.back()[seat]);
    EXPECT_LE(player.choices, 0);
  }
}

TEST(Review, WithoutChoicesTheDiceExplainEverything) {
  const GameReview review = review_of_bots({built_in_board("little"), {}}, std::vector(3, BotLevel::easy), 4);
  expect_parts_to_add_up(review);
  EXPECT_TRUE(review.exact);
  EXPECT_THAT(review.choices, testing::IsEmpty());
  for (const PlayerReview& player : review.players) {
    EXPECT_NEAR(player.dice, player.result - player.start, 1e-9);
  }
}

TEST(Review, TheTurningPointsAreTheLargestSwingsInOrder) {
  const Board board = board_of(R"({"size": 20, "ladders": [[3, 15], [6, 17]], "snakes": [[16, 1], [18, 2], [19, 4]]})");
  const Forecaster forecaster(board, {});
  GameReview review;
  for (int seed = 0; review.chances.size() < 60; ++seed) {
    review = review_of_bots(forecaster, std::vector(2, BotLevel::easy), seed);
  }
  std::vector<double> swings;
  for (std::size_t turn = 0; turn + 1 < review.chances.size(); ++turn) {
    swings.push_back(std::abs(review.chances[turn + 1][0] - review.chances[turn][0]));
  }
  ASSERT_GT(std::ranges::count_if(swings, [](double swing) { return swing >= 0.1; }), 5);
  ASSERT_EQ(review.turning_points.size(), 5);
  EXPECT_TRUE(std::ranges::is_sorted(review.turning_points, {}, &TurningPoint::turn));
  for (const TurningPoint& point : review.turning_points) {
    EXPECT_NEAR(std::abs(point.swing), swings[point.turn], 1e-9);
    EXPECT_LT(std::ranges::count_if(swings, [&](double swing) { return swing > swings[point.turn]; }), 5);
  }
}

TEST(Review, AWinThrownAwayIsChargedToTheChoiceAndCreditedToTheOthers) {
  Game game(BoardBuilder().size(10).snake(9, 1).build(), rule_preset("power"), 2);
  play_faces(game, {5, 4});
  spend(game, {5}, "nudge_down");
  Reviewer reviewer({game.board(), game.rules()}, 2);
  std::ranges::for_each(game.history(), [&](const TurnResult& turn) { reviewer.add_turn(turn); });
  const GameReview review = reviewer.review();

  expect_parts_to_add_up(review);
  const ReviewedChoice& blunder = review.choices.back();
  EXPECT_EQ(blunder.item, "nudge_down");
  EXPECT_EQ(blunder.best, std::nullopt);
  EXPECT_NEAR(blunder.cost, 1 - review.players[0].result, 1e-9);
  EXPECT_NEAR(blunder.gain, -blunder.cost, 1e-9);
  EXPECT_GE(review.players[1].others, blunder.cost - 1e-9);
  EXPECT_EQ(review.turning_points.back().cause, Cause::choice);
}

TEST(Review, AChoiceMadeForAPlayerIsNotHeldAgainstThem) {
  Game game(built_in_board("little"), rule_preset("power"), 2);
  Reviewer reviewer({game.board(), game.rules()}, 2);
  reviewer.add_turn(play_faces(game, {1}), Chooser::somebody_else);
  const GameReview review = reviewer.review();
  expect_parts_to_add_up(review);
  EXPECT_THAT(review.choices, testing::IsEmpty());
  EXPECT_EQ(review.players[0].choices, 0);
  EXPECT_LT(review.players[0].others, -0.01) << "a nudge would have reached the ladder from 2";
}

TEST(Review, ChoicesAreRatedOnlyUntilSomebodyHasWon) {
  Game game(BoardBuilder().size(10).build(), {.rank_all = true, .power_ups = true}, 3);
  play_faces(game, {6, 4, 2, 2});
  Reviewer reviewer({game.board(), game.rules()}, 3);
  std::ranges::for_each(game.history(), [&](const TurnResult& turn) { reviewer.add_turn(turn); });
  EXPECT_EQ(reviewer.review().choices.back().turn, 1);
}

TEST(Review, ALossByLeavingIsNotBlamedOnTheDice) {
  Reviewer reviewer({built_in_board("little"), {}}, 2);
  reviewer.add_departure(0);
  const GameReview review = reviewer.review();
  expect_parts_to_add_up(review);
  EXPECT_EQ(review.players[0].dice, 0);
  EXPECT_THAT(review.chances, testing::ElementsAre(testing::ElementsAre(0, 1)));
  EXPECT_REFUSED(reviewer.add_turn({.faces = {1}}), "the game is over");
}

TEST(Review, OverManyGamesAWeakPlayerLosesToTheirChoicesAndNotToTheDice) {
  constexpr int kGames = 400;
  const Forecaster forecaster(built_in_board("power"), rule_preset("power"));
  PlayerReview easy;
  for (int seed = 0; seed < kGames; ++seed) {
    const GameReview review = review_of_bots(forecaster, {BotLevel::easy, BotLevel::hard}, seed);
    expect_parts_to_add_up(review);
    ASSERT_EQ(review.players[1].best_choices, review.players[1].decisions);
    easy.dice += review.players[0].dice / kGames;
    easy.choices += review.players[0].choices / kGames;
  }
  EXPECT_NEAR(easy.dice, 0, 0.06);
  EXPECT_LT(easy.choices, -0.33);
}

}  // namespace
}  // namespace serpentine
