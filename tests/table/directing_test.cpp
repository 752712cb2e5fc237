#include "table_fixture.hpp"

namespace serpentine::table {
namespace {

class TournamentTable : public TableTest {
 protected:
  void SetUp() override {
    settings.turn_seconds = 0;
    settings.hold_seconds = 60;
    settings.matched = true;
    settings.start_millis = 10'000;
    settings.fixture = Fixture{.tournament = "cup", .round = 1, .limit_seconds = 100};
  }

  void seat_two() { seat({{.user = "ann"}, {.user = "ben"}}); }

  void begin_with_both() {
    seat_two();
    connect("ann");
    connect("ben");
    let_pass(10s);
  }
};

TEST_F(TournamentTable, AnAbsentTableEndsThoughThereIsNoClock) {
  seat_two();
  let_pass(70s);
  EXPECT_EQ(state().ending.value().reason, EndReason::expired);
  EXPECT_FALSE(state().member("ann")->has_come);
}

TEST_F(TournamentTable, TheTimeLimitSettlesItByPosition) {
  begin_with_both();
  const int leader = *state().next_seat();
  roll();
  let_pass(100s);
  EXPECT_EQ(state().ending.value().reason, EndReason::time_limit);
  EXPECT_EQ(state().ending->ranks[leader], 1);
  EXPECT_EQ(state().ending->ranks[1 - leader], 2);
}

TEST_F(TournamentTable, NodesThatDisagreeAboutASetClockLeaveTheLimitAsItWas) {
  begin_with_both();
  for (const auto step : {-1h, 1h, -1h}) {
    now += step;
    ASSERT_EQ(roll(), "ok");
    EXPECT_EQ(state().limit_at, now + 100s);
  }
}

TEST_F(TournamentTable, NeitherAPauseNorAnOutageCountsTowardsTheLimit) {
  begin_with_both();
  let_pass(30s);
  send(Direct{.pause_changes = 1});
  let_pass(1h);
  send(Direct{.pause_changes = 2});
  now += 1h;
  serving_since = now;
  tick();
  let_pass(69s);
  EXPECT_FALSE(state().ended());
  let_pass(1s);
  EXPECT_TRUE(state().ended());
}

TEST_F(TournamentTable, APauseThatComesAfterItsResumptionIsIgnored) {
  begin_with_both();
  send(Direct{.pause_changes = 2});
  send(Direct{.pause_changes = 1});
  EXPECT_FALSE(state().paused);
}

TEST_F(TournamentTable, APauseHoldsBackTheStart) {
  seat_two();
  send(Direct{.pause_changes = 1});
  send(Join{"ann", "a"});
  send(Join{"ben", "b"});
  let_pass(48h);
  EXPECT_EQ(state().status, Status::waiting);
  send(Direct{.pause_changes = 2});
  EXPECT_EQ(state().status, Status::playing);
}

TEST_F(TournamentTable, NobodyHasAHostsPowersOrCanTakeASeat) {
  seat_two();
  for (const Command& command : std::vector<Command>{Start{"ann"}, AddBot{"ann"}, AddSeat{"ann", "Cy"}, Join{"cy"},
                                                     FreeSeats{"ann"}, SetPaused{"ann", true}, Remove{"ann", "ben"}}) {
    EXPECT_EQ(send(command), "not_allowed");
  }
}

TEST_F(TournamentTable, BotsPlayOnAloneWhenOneIsRemoved) {
  const Seated bot{.label = "Cobra", .bot = BotLevel::easy};
  seat({bot, bot, bot});
  let_pass(15s);
  send(Direct{.leavers = {{1, DepartureReason::removed}}});
  let_pass(95s);
  EXPECT_EQ(state().ending.value().reason, EndReason::time_limit);
  EXPECT_EQ(state().ending->ranks[1], 3);
}

TEST_F(TournamentTable, ACancelledGameHasNoWinner) {
  begin_with_both();
  send(Direct{.cancelled = true});
  EXPECT_EQ(state().status, Status::aborted);
}

}  // namespace
}  // namespace serpentine::table
