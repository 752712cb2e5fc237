#include <gmock/gmock.h>

#include <serpentine/rules/board_builder.hpp>

#include "rules/play_faces.hpp"

namespace serpentine {
namespace {

using testing::ElementsAre;

BoardBuilder cells(int size) {
  return BoardBuilder().size(size);
}

TEST(Turn, ALadderToTheLastCellOnASixWinsAtOnce) {
  Game game(cells(20).ladder(6, 20).build(), {}, 2);
  const TurnResult turn = play_faces(game, {6});
  EXPECT_EQ(turn.outcome, Outcome::won);
  EXPECT_EQ(turn.next_seat, std::nullopt);
}

TEST(Turn, AThirdSixIsCancelledEvenIfItWouldWin) {
  Game game(cells(20).build(), {}, 2);
  const TurnResult turn = play_faces(game, {2, 1, 6, 6, 6});
  EXPECT_EQ(turn.outcome, Outcome::cancelled);
  EXPECT_EQ(turn.landed, 14);
  EXPECT_EQ(turn.to, 2);
  EXPECT_EQ(turn.next_seat, 1);
}

TEST(Turn, ACancelledStreakBumpsNobodyAndUndoesNoBump) {
  Game game(cells(50).build(), {.bump = true}, 3);
  EXPECT_THAT(play_faces(game, {1, 5, 3, 1, 2, 1, 6, 6, 6}).positions, ElementsAre(2, 7, 4));
  Game bumping(cells(50).build(), {.bump = true}, 2);
  EXPECT_THAT(play_faces(bumping, {1, 5, 1, 3, 6, 6, 6}).positions, ElementsAre(2, 0));
}

TEST(Turn, AnOvershootStillEarnsItsExtraTurn) {
  Game game(cells(10).build(), {}, 2);
  const TurnResult turn = play_faces(game, {6, 6});
  EXPECT_EQ(turn.outcome, Outcome::overshoot);
  EXPECT_EQ(turn.next_seat, 0);
}

TEST(Turn, ABounceNeverGoesBelowTheFirstCell) {
  Game game(cells(10).build(), {.dice = {.faces = 100}, .finish = Finish::bounce}, 2);
  EXPECT_EQ(play_faces(game, {13}).landed, 7);
  EXPECT_EQ(play_faces(game, {90}).landed, 1);
}

TEST(Turn, OneDieIsThrownNextToAnExactFinish) {
  Game game(cells(10).build(), {.dice = {.count = 2}}, 1);
  const TurnResult turn = play_faces(game, {4, 5, 1});
  EXPECT_THAT(turn.faces, ElementsAre(1));
  EXPECT_EQ(turn.outcome, Outcome::won);
}

TEST(Turn, DoublesEarnATurnWhileWaitingForASix) {
  Game game(Board(), {.dice = {.count = 2}, .extra_turn = ExtraTurn::doubles, .six_to_start = true}, 2);
  const TurnResult turn = play_faces(game, {2, 2});
  EXPECT_EQ(turn.outcome, Outcome::waiting);
  EXPECT_EQ(turn.next_seat, 0);
}

TEST(Turn, AChainEndsAfterAPortal) {
  const Board board = cells(30).ladder(2, 9).portal(9, 20).build();
  Game chained(board, {}, 2);
  EXPECT_THAT(play_faces(chained, {2}).via, ElementsAre(Jump{"ladder", 2, 9}, Jump{"portal", 9, 20}));
  Game unchained(board, {.chain_jumps = false}, 2);
  EXPECT_THAT(play_faces(unchained, {2}).via, ElementsAre(Jump{"ladder", 2, 9}));
}

TEST(Turn, ABonusCellAfterASixGivesOnlyOneTurn) {
  Game game(cells(30).special_cell(6, built_in_effect("bonus_roll")).build(), {}, 2);
  EXPECT_EQ(play_faces(game, {6}).next_seat, 0);
  EXPECT_EQ(play_faces(game, {1}).next_seat, 1);
}

TEST(Turn, APlainThrowOntoABonusCellEndsTheStreak) {
  Game game(cells(50).special_cell(13, built_in_effect("bonus_roll")).build(), {}, 2);
  EXPECT_EQ(play_faces(game, {6, 6, 1, 6, 6}).to, 25);
  EXPECT_EQ(play_faces(game, {6}).to, 13);
}

TEST(Turn, ASkipCellEndsTheRoundEvenAfterASixAndCostsTheNext) {
  Game game(cells(30).special_cell(6, built_in_effect("skip_turn")).build(), {}, 2);
  EXPECT_EQ(play_faces(game, {6}).next_seat, 1);
  EXPECT_EQ(play_faces(game, {1}).next_seat, 1);
  EXPECT_EQ(play_faces(game, {1}).next_seat, 0);
}

TEST(Turn, PlayGoesOnWhenEveryoneIsToBeSkipped) {
  Game game(cells(30).special_cell(3, built_in_effect("skip_turn")).build(), {}, 2);
  EXPECT_EQ(play_faces(game, {3, 3}).next_seat, 0);
  EXPECT_EQ(play_faces(game, {1}).next_seat, 1);
}

}  // namespace
}  // namespace serpentine
