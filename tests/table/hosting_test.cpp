#include <serpentine/table/history.hpp>

#include "table_fixture.hpp"

namespace serpentine::table {
namespace {

using Hosting = TableTest;

TEST_F(Hosting, ALockedRoomTakesNoNewcomersButKeepsItsOwn) {
  open({"ben"});
  EXPECT_EQ(send(SetLocked{"ben", true}), "not_host");
  send(SetLocked{"ann", true});
  EXPECT_EQ(send(Join{"cy"}), "locked");
  EXPECT_EQ(send(Rejoin{"cy", {std::nullopt}}), "locked");
  EXPECT_EQ(send(Join{"ben", "seed"}), "ok");
  send(SetLocked{"ann", false});
  EXPECT_EQ(send(Join{"cy"}), "ok");
}

TEST_F(Hosting, SomeoneRemovedLosesEverySeatAndStaysOut) {
  open({"ben"});
  send(AddSeat{"ben", "Gran"});
  EXPECT_EQ(send(Remove{"ben", "ann"}), "not_host");
  EXPECT_EQ(send(Remove{"ann", "ann"}), "bad_request");
  ASSERT_EQ(send(Remove{"ann", "ben"}), "ok");
  EXPECT_EQ(state().seat_count(), 1);
  EXPECT_EQ(send(Join{"ben"}), "not_allowed");
}

TEST_F(Hosting, SomeoneRemovedInPlayForfeits) {
  start({"ben", "cy"});
  send(Remove{"ann", "ben"});
  EXPECT_EQ(seat_of("ben").departure, DepartureReason::removed);
  EXPECT_FALSE(state().is_welcome("ben"));
  EXPECT_THAT(state().active_users(), ElementsAre("ann", "cy"));
}

class Matched : public TableTest {
 protected:
  Matched() {
    settings.is_public = settings.matched = true;
    settings.start_millis = 10'000;
    settings.hold_seconds = 2;
    seat({{.user = "ann"}, {.user = "ben"}});
  }
};

TEST_F(Matched, AGameStartsOnceEveryoneHasJoined) {
  send(Join{"ann", "seed"});
  EXPECT_EQ(state().status, Status::waiting);
  send(Join{"ben"});
  EXPECT_EQ(state().status, Status::playing);
}

TEST_F(Matched, AGameStartsByItselfWithEverySeatKept) {
  let_pass(9999ms);
  EXPECT_EQ(state().status, Status::waiting);
  let_pass(1ms);
  EXPECT_EQ(state().status, Status::playing);
  EXPECT_EQ(state().seat_count(), 2);
}

TEST_F(Matched, NobodyIsItsHost) {
  const std::vector<Command> commands{Join{"cy"},       AddSeat{"ann", "Gran"}, AddBot{"ann"},
                                      FreeSeats{"ann"}, Start{"ann"},           SetPaused{"ann", true},
                                      HandToBot{"ann"}, Remove{"ann", "ben"},   SetLocked{"ann", true}};
  for (const Command& command : commands) {
    EXPECT_EQ(send(command), "not_allowed") << command.index();
  }
}

class Rated : public TableTest {
 protected:
  Rated() {
    settings.board = BoardBuilder().size(10).build();
    settings.is_public = settings.matched = settings.rated = true;
    seat({{.user = "ann"}, {.user = "ben"}});
  }

  bool counts_once_stand_ins_finish() {
    let_pass(2min);
    EXPECT_EQ(state().status, Status::finished);
    return counts_for_ratings({log, state()});
  }
};

TEST_F(Rated, AGameToWhichNobodyCameDoesNotCount) {
  EXPECT_FALSE(counts_once_stand_ins_finish());
}

TEST_F(Rated, AGameToWhichOneCameCounts) {
  send(Join{"ann"});
  EXPECT_TRUE(counts_once_stand_ins_finish());
}

}  // namespace
}  // namespace serpentine::table
