#include <serpentine/fairness/record.hpp>

#include "table_fixture.hpp"

namespace serpentine::table {
namespace {

using Play = TableTest;

TEST_F(Play, ARollIsRefusedInTheStatedOrder) {
  open({"ben"});
  EXPECT_EQ(send(Roll{"stranger", 9, "id"}), "not_seated");
  EXPECT_EQ(send(Roll{"ann", 9, "id"}), "not_playing");
  send(Start{"ann"});
  const UserId waiting = mover() == "ann" ? "ben" : "ann";
  EXPECT_EQ(send(Roll{waiting, 9, "id"}), "stale_turn");
  EXPECT_EQ(send(Roll{waiting, 0, "id"}), "not_your_turn");
  EXPECT_EQ(roll(), "ok");
}

TEST_F(Play, ALadderToTheLastCellOnASixWinsAtOnce) {
  settings.board = BoardBuilder().size(20).ladder(6, 20).build();
  settings.rules.dice.weights = {0, 0, 0, 0, 0, 1};
  start();
  const int winner = *state().next_seat();
  roll();
  EXPECT_EQ(state().status, Status::finished);
  EXPECT_EQ(state().ending->ranks.at(winner), 1);
  EXPECT_EQ(next_tick(state(), pace), std::nullopt);
}

TEST_F(Play, TheTurnLimitRanksByPosition) {
  settings.board = BoardBuilder().size(10'000).build();
  start({"ben", "cat"});
  const int first = *state().first_seat;
  while (!state().ended()) {
    ASSERT_EQ(roll(), "ok");
  }
  EXPECT_EQ(state().turn(), kTurnLimit);
  EXPECT_EQ(state().ending->reason, EndReason::turn_limit);
  EXPECT_EQ(state().ending->ranks[first], 1);
  EXPECT_EQ(state().ending->ranks[(first + 1) % 3], 1);
  EXPECT_EQ(state().ending->ranks[(first + 2) % 3], 3);
}

TEST_F(Play, ThoseWhoResignRankLastAndTheLastPlayerWins) {
  start({"ben", "cat"});
  send(Resign{"ann"});
  EXPECT_EQ(state().host, "ben");
  EXPECT_THAT(state().active_users(), ElementsAre("ben", "cat"));
  EXPECT_EQ(send(Resign{"ann"}), "not_playing");
  EXPECT_EQ(send(Resign{"ben", 2}), "not_seated");
  send(Resign{"cat"});
  EXPECT_THAT(state().ending->ranks, ElementsAre(3, 1, 2));
}

TEST_F(Play, LeavingMidStreakPassesTheDiceWithAWholeClock) {
  settings.rules.dice.weights = {0, 0, 0, 0, 0, 1};
  start({"ben", "cat"});
  const UserId leaver = mover();
  roll();
  let_pass(29s);
  send(Resign{leaver});
  EXPECT_NE(mover(), leaver);
  EXPECT_EQ(next_tick(state(), pace), now + 30s);
}

TEST_F(Play, BotsDoNotPlayOnAfterTheLastPersonLeaves) {
  open();
  send(AddBot{"ann"});
  send(AddBot{"ann"});
  send(Start{"ann"});
  send(Resign{"ann"});
  EXPECT_EQ(state().status, Status::finished);
  EXPECT_THAT(state().ending->ranks, ElementsAre(3, 1, 1));
}

TEST_F(Play, APauseStopsRollsAndEveryClock) {
  start();
  EXPECT_EQ(send(SetPaused{"ben", true}), "not_host");
  send(SetPaused{"ann", true});
  drop("ben");
  let_pass(1h);
  EXPECT_EQ(roll(), "paused");
  EXPECT_EQ(state().turn(), 0);
  send(SetPaused{"ann", false});
  let_pass(299s, {"ann"});
  EXPECT_EQ(state().status, Status::playing);
}

TEST_F(Play, AHostWhoPausesAndGoesCannotHoldTheGame) {
  start();
  send(SetPaused{"ann", true});
  drop("ann");
  let_pass(300s);
  EXPECT_EQ(send(SetPaused{"ben", false}), "ok");
}

}  // namespace
}  // namespace serpentine::table
