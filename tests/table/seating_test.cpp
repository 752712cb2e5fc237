#include "table_fixture.hpp"

namespace serpentine::table {
namespace {

using Seating = TableTest;

TEST_F(Seating, JoiningTwiceKeepsOneSeatAndTheLatestSeed) {
  open();
  send(Join{"ben", "first"});
  send(Join{"ben", "second"});
  send(Join{"ben"});
  EXPECT_THAT(state().client_seeds(), ElementsAre("", "second"));
}

TEST_F(Seating, ASeedCannotChangeAfterTheStart) {
  open();
  send(Join{"ben", "before"});
  send(Start{"ann"});
  EXPECT_EQ(send(Join{"ben", "after"}), "ok");
  EXPECT_THAT(state().client_seeds(), ElementsAre("", "before"));
  EXPECT_EQ(send(Join{"cat"}), "already_started");
}

TEST_F(Seating, SeatsOfOneDeviceShareItsSeedAndBotsHaveNone) {
  open();
  send(Join{"ann", "tablet"});
  send(AddSeat{"ann", "Gran"});
  send(AddBot{"ann"});
  EXPECT_THAT(state().client_seeds(), ElementsAre("tablet", "tablet", ""));
}

TEST_F(Seating, AFullRoomRefusesEveryKindOfSeat) {
  settings.capacity = 2;
  open({"ben"});
  EXPECT_EQ(send(Join{"cat"}), "room_full");
  EXPECT_EQ(send(AddSeat{"ben", "Gran"}), "room_full");
  EXPECT_EQ(send(AddBot{"ann"}), "room_full");
}

TEST_F(Seating, OnlyTheHostStartsAndManagesBots) {
  open();
  EXPECT_EQ(send(Start{"ann"}), "too_few_players");
  send(Join{"ben"});
  send(AddBot{"ann"});
  EXPECT_EQ(send(Start{"ben"}), "not_host");
  EXPECT_EQ(send(AddBot{"ben"}), "not_host");
  EXPECT_EQ(send(FreeSeats{"ben", 2}), "not_host");
  EXPECT_EQ(send(FreeSeats{"ben", 0}), "not_seated");
  EXPECT_EQ(send(FreeSeats{"ann", 2}), "ok");
}

TEST_F(Seating, TheNextPlayerHostsWhenTheHostLeaves) {
  open({"ben", "cat"});
  send(AddSeat{"ann", "Gran"});
  send(FreeSeats{"ann"});
  EXPECT_EQ(state().seat_count(), 2);
  EXPECT_EQ(send(Start{"ben"}), "ok");
}

TEST_F(Seating, ARoomWithOnlyBotsLeftIsAborted) {
  open();
  send(AddBot{"ann"});
  send(FreeSeats{"ann"});
  EXPECT_EQ(state().status, Status::aborted);
}

TEST_F(Seating, AHostWhoIsOffSendingTheLinkKeepsTheRoom) {
  open();
  drop("ann");
  let_pass(50min);
  send(Join{"ben"});
  connect("ben");
  let_pass(299s);
  EXPECT_EQ(state().host, "ann");
  let_pass(1s);
  EXPECT_EQ(state().host, "ben");
  EXPECT_EQ(state().seat_count(), 1);
}

TEST_F(Seating, AnEmptyRoomExpiresInAnHourAndAnyRoomInADay) {
  open();
  let_pass(20h);
  drop("ann");
  let_pass(59min);
  EXPECT_EQ(state().status, Status::waiting);
  let_pass(1min);
  EXPECT_EQ(state().status, Status::aborted);

  open();
  let_pass(24h);
  EXPECT_EQ(state().status, Status::aborted);
}

TEST_F(Seating, ARematchSeatsAsManyOfADevicesPlayersAsFit) {
  settings.capacity = 3;
  open();
  const Rejoin family{"ben", {std::nullopt, "Gran", "Tom"}};
  EXPECT_EQ(send(family), "ok");
  EXPECT_EQ(send(family), "ok");
  EXPECT_THAT(state().seats_of("ben"), ElementsAre(1, 2));
  EXPECT_EQ(send(Rejoin{"cat", {std::nullopt}}), "room_full");
}

TEST_F(Seating, ChangingASeedForEverIsRefusedInTheEnd) {
  open({"ben"});
  int changes = 0;
  while (changes < 20'000 && send(Join{"ben", std::to_string(changes)}) == "ok") {
    ++changes;
  }
  EXPECT_LT(changes, 10'000);
  EXPECT_EQ(send(Start{"ann"}), "ok");
}

}  // namespace
}  // namespace serpentine::table
