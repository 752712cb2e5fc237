#include <string>

#include <serpentine/rules/board_builder.hpp>

#include "rules/play_faces.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::ElementsAre;

struct Diary : GameObserver {
  std::vector<std::string> entries;

  void on_turn(const TurnResult& turn) override { entries.push_back("turn " + std::to_string(turn.turn)); }
  void on_undo(const TurnResult& turn) override { entries.push_back("undo " + std::to_string(turn.turn)); }
  void on_leave(int seat) override { entries.push_back("leave " + std::to_string(seat)); }
  void on_end(const std::vector<int>& ranks) override { entries.push_back("end " + testing::PrintToString(ranks)); }
};

TEST(Ranks, EqualPositionsShareOne) {
  Game game(Board(), {}, 4);
  play_faces(game, {3, 5, 3, 1});
  game.stop();
  EXPECT_TRUE(game.state().over());
  EXPECT_THAT(game.state().ranks(), ElementsAre(2, 1, 2, 4));
}

TEST(Ranks, TheEarliestToLeaveIsLowestAndTheLastLeftWins) {
  Game game(Board(), {}, 3);
  play_faces(game, {1, 5, 3});
  game.leave(1);
  EXPECT_FALSE(game.state().over());
  game.leave(2);
  EXPECT_TRUE(game.state().over());
  EXPECT_THAT(game.state().ranks(), ElementsAre(1, 3, 2));
}

TEST(Ranks, FinishersComeBeforeTheLastOnTheBoardAndLeavers) {
  Game game(BoardBuilder().ladder(2, 100).build(), {.rank_all = true}, 4);
  play_faces(game, {1, 2, 5});
  game.leave(2);
  play_faces(game, {2});
  EXPECT_TRUE(game.state().over());
  EXPECT_THAT(game.state().ranks(), ElementsAre(3, 1, 4, 2));
}

TEST(Leaving, MidStreakHandsOnTheDiceButNotTheStreak) {
  Game game(Board(), {}, 3);
  play_faces(game, {6, 6});
  game.leave(0);
  const TurnResult turn = play_faces(game, {6});
  EXPECT_EQ(turn.seat, 1);
  EXPECT_EQ(turn.outcome, Outcome::moved);
}

TEST(Leaving, OutOfTurnKeepsTheMoversStreak) {
  Game game(Board(), {}, 3);
  play_faces(game, {6, 6});
  game.leave(1);
  const TurnResult turn = play_faces(game, {6});
  EXPECT_EQ(turn.outcome, Outcome::cancelled);
  EXPECT_EQ(turn.next_seat, 2);
}

TEST(Leaving, PutsTheTokenBeyondBumping) {
  Game game(Board(), {.bump = true}, 3);
  play_faces(game, {4});
  game.leave(0);
  EXPECT_THAT(play_faces(game, {4}).positions, ElementsAre(4, 4, 0));
}

TEST(Game, RefusesABadTable) {
  EXPECT_REFUSED(GameState(0), "1 to 64 players, not 0");
  EXPECT_REFUSED(GameState(65), "not 65");
  EXPECT_REFUSED(GameState(2, 2), "seat 2 cannot start");
  EXPECT_REFUSED(Game(Board(), {.dice = {.faces = 4}, .six_to_start = true}, 2), "never finish from the start");
}

TEST(Game, ARefusedCallChangesNothing) {
  Game game(Board(), {.dice = {.faces = 3, .weights = {1, 0, 1}}}, 3);
  game.leave(2);
  const GameState before = game.state();
  EXPECT_REFUSED(play_faces(game, {4}), "3 faces cannot show 4");
  EXPECT_REFUSED(play_faces(game, {2}), "whose weight is 0");
  EXPECT_REFUSED(game.leave(2), "seat 2 is not in play");
  EXPECT_REFUSED(game.leave(-1), "seat -1 is not in play");
  EXPECT_REFUSED(game.replay({.faces = {1}, .to = 99}), "not what the rules give for turn 0");
  EXPECT_EQ(game.state(), before);
  EXPECT_TRUE(game.history().empty());
}

TEST(Game, RefusesToGoOnAfterTheEnd) {
  Game game(Board(), {}, 3);
  game.stop();
  SeededDice dice(1);
  EXPECT_REFUSED(game.play(dice), "the game is over");
  EXPECT_REFUSED(game.leave(0), "the game is over");
}

TEST(Game, UndoTakesBackADepartureSinceTheThrow) {
  Game game(Board(), {}, 2);
  EXPECT_FALSE(game.undo());
  play_faces(game, {3});
  game.leave(1);
  EXPECT_TRUE(game.undo());
  EXPECT_EQ(game.state(), GameState(2));
}

TEST(Game, TellsObserversInOrderUntilTheyAreRemoved) {
  Game game(Board(), {}, 2);
  Diary diary;
  game.add_observer(diary);
  play_faces(game, {3, 4});
  game.undo();
  game.leave(0);
  game.stop();
  game.remove_observer(diary);
  game.undo();
  EXPECT_THAT(diary.entries, ElementsAre("turn 0", "turn 1", "undo 1", "leave 0", "end { 2, 1 }"));
}

}  // namespace
}  // namespace serpentine
