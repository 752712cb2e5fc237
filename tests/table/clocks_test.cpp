#include <serpentine/table/clocks.hpp>

#include "table_fixture.hpp"

namespace serpentine::table {
namespace {

using Clocks = TableTest;

TEST_F(Clocks, TheClockThrowsWhenItRunsOutAndNotBefore) {
  start();
  let_pass(30s - 1ms);
  tick();
  EXPECT_EQ(state().turn(), 0);
  let_pass(1ms);
  EXPECT_EQ(moves_by(Thrower::clock), 1);
}

TEST_F(Clocks, ThreeMissesInARowForfeit) {
  start();
  let_pass(60s, {"ann"});
  EXPECT_EQ(seat_of("ben").misses, 2);
  roll();
  let_pass(89s, {"ann"});
  EXPECT_EQ(state().status, Status::playing);
  let_pass(1s, {"ann"});
  EXPECT_EQ(seat_of("ben").departure, DepartureReason::missed_turns);
  EXPECT_THAT(state().ending->ranks, ElementsAre(1, 2));
}

TEST_F(Clocks, AStandInPlaysAfterFiveSecondsUntilThePlayerReturns) {
  start();
  drop("ben");
  let_pass(5s - 1ms, {"ann"});
  EXPECT_EQ(seat_of("ben").control(), Control::human);
  let_pass(200s, {"ann"});
  EXPECT_EQ(seat_of("ben").control(), Control::stand_in);
  EXPECT_GT(moves_by(Thrower::stand_in), 100);
  EXPECT_EQ(seat_of("ben").misses, 0);
  connect("ben");
  EXPECT_EQ(seat_of("ben").control(), Control::human);
}

TEST_F(Clocks, AClockShorterThanTheStandInsDelayDoesNotForfeitSomeoneWhoIsAway) {
  settings.turn_seconds = 1;
  start();
  drop("ben");
  let_pass(10s, {"ann"});
  EXPECT_GE(moves_by(Thrower::clock), 3);
  EXPECT_EQ(seat_of("ben").control(), Control::stand_in);
}

TEST_F(Clocks, MissesFromBeforeAStandInAreForgivenButAQuickReconnectForgivesNone) {
  start();
  let_pass(60s, {"ann"});
  drop("ben");
  connect("ben");
  EXPECT_EQ(seat_of("ben").misses, 2);
  drop("ben");
  let_pass(5s);
  connect("ben");
  EXPECT_EQ(seat_of("ben").misses, 0);
}

TEST_F(Clocks, TheSeatIsForfeitedWhenTheHoldEnds) {
  start();
  drop("ben");
  let_pass(300s - 1ms, {"ann"});
  EXPECT_EQ(state().status, Status::playing);
  let_pass(1ms);
  EXPECT_EQ(seat_of("ben").departure, DepartureReason::absent);
  EXPECT_THAT(state().ending->ranks, ElementsAre(1, 2));
}

TEST_F(Clocks, NobodyWinsWhenEveryoneGoesAtOnce) {
  start();
  connected.clear();
  tick();
  let_pass(300s);
  EXPECT_EQ(state().status, Status::aborted);
}

TEST_F(Clocks, SomeoneWhoHasFinishedKeepsTheWinWhenTheRestGoAtOnce) {
  settings.board = BoardBuilder().size(10).build();
  settings.rules.rank_all = true;
  pace.stand_in_delay = 1h;
  settings.turn_seconds = 600;
  start({"ben", "cat"});
  const int winner = *state().first_seat;
  while (state().in_play(winner)) {
    roll();
  }
  connected.clear();
  tick();
  let_pass(300s);
  EXPECT_EQ(state().status, Status::finished);
  EXPECT_EQ(state().ending->ranks.at(winner), 1);
}

TEST_F(Clocks, WithNoClockNobodyForfeitsAndTheHostCanHandASeatToABot) {
  settings.turn_seconds = 0;
  start();
  EXPECT_EQ(send(HandToBot{"ann", 1}), "not_absent");
  drop("ben");
  let_pass(72h, {"ann"});
  EXPECT_EQ(seat_of("ben").control(), Control::human);
  EXPECT_EQ(send(HandToBot{"ann", 1}), "ok");
  let_pass(10min, {"ann"});
  EXPECT_GT(moves_by(Thrower::stand_in), 100);
  EXPECT_EQ(state().status, Status::playing);
}

TEST_F(Clocks, AGameThatNobodyPlaysExpiresEvenIfTheServerRestartsDaily) {
  settings.turn_seconds = 0;
  start();
  for (int day = 0; day < 7; ++day) {
    EXPECT_EQ(state().status, Status::playing);
    serving_since = now;
    tick();
    let_pass(24h);
  }
  EXPECT_EQ(state().ending->reason, EndReason::expired);
}

TEST_F(Clocks, DowntimeCostsNeitherATurnNorASeat) {
  start();
  roll_until_turn_of("ann");
  drop("ben");
  const int turn = state().turn();
  now += 24h * 30;
  serving_since = now;
  tick();
  EXPECT_EQ(state().turn(), turn);
  EXPECT_EQ(turn_deadline(state()), now + 30s);
  EXPECT_EQ(hold_deadline(state(), *state().member("ben")), now + 300s);
}

TEST_F(Clocks, AClockThatIsSetBackLengthensNeitherATurnNorAHold) {
  start();
  roll_until_turn_of("ann");
  drop("ben");
  now -= 1h;
  tick();
  EXPECT_EQ(turn_deadline(state()), now + 30s);
  EXPECT_EQ(hold_deadline(state(), *state().member("ben")), now + 300s);
}

TEST_F(Clocks, NorDoesItWhenARollComesBeforeTheReview) {
  start();
  now -= 1h;
  ASSERT_EQ(roll(), "ok");
  EXPECT_EQ(next_tick(state(), pace), now + 30s);
}

TEST_F(Clocks, GraceIsAddedToAPersonsTurnAndNotToABots) {
  pace.grace = 12s;
  open();
  ASSERT_EQ(send(AddBot{"ann"}), "ok");
  ASSERT_EQ(send(Start{"ann"}), "ok");
  let_pass(state().next_seat() == 0 ? 0ms : pace.bot_delay);
  ASSERT_EQ(mover(), "ann");
  let_pass(42s - 1ms);
  EXPECT_EQ(moves_by(Thrower::clock), 0);
  let_pass(1ms);
  EXPECT_EQ(moves_by(Thrower::clock), 1);
  EXPECT_EQ(next_tick(state(), pace), now + pace.bot_delay);
}

TEST_F(Clocks, AnAbsenceIsCheckedAgainWhenItFallsDue) {
  start();
  drop("ben");
  now += 5s;
  connect("ben");
  EXPECT_FALSE(
      std::ranges::any_of(log, [](const Event& event) { return std::holds_alternative<StandInSeated>(event.what); }));
}

TEST_F(Clocks, AFlappingLinkCannotGrowTheLogForEver) {
  start();
  for (int flap = 0; flap < 2 * kMaxAbsences; ++flap) {
    drop("ben");
    connect("ben");
  }
  EXPECT_LT(state().version, 2 * kMaxAbsences + 10);
  EXPECT_EQ(send(HandToBot{"ann", 1}), "ok") << "nor hold up the game";
}

}  // namespace
}  // namespace serpentine::table
