#include "event.hpp"

namespace serpentine::tournament {
namespace {

TEST(Organising, TheLotDependsOnTheSecretAlone) {
  const auto seeding = [](const char* secret) {
    Cup cup(12, [](Settings& settings) { settings.seeding = Seeding::lot; });
    cup.secret = secret;
    cup.start();
    return cup.order();
  };
  EXPECT_EQ(seeding("one"), seeding("one"));
  EXPECT_NE(seeding("one"), seeding("two"));
}

TEST(Organising, ARoundWaitsForItsBreakAndForAPause) {
  Cup cup(2, swiss(2, 3));
  cup.start();
  cup.report(0, {{1}, {2}});
  cup.send(Advance{});
  EXPECT_EQ(next_round_at(cup.state()), cup.now + 5s);
  cup.send(SetPaused{"org", true});
  cup.now += 1h;
  cup.send(Advance{});
  EXPECT_EQ(cup.state().round(), 1);
  cup.send(SetPaused{"org", false});
  cup.await_review();
  EXPECT_EQ(cup.state().round(), 2);
}

TEST(Organising, OrdersCountAsRelayedOnlyIfNoneHasComeSince) {
  Cup cup(4);
  cup.start();
  cup.send(SetPaused{"org", true});
  const int earlier = cup.state().orders;
  cup.send(Cancel{"org"});
  cup.send(Report{.orders_relayed = earlier});
  cup.await_review();
  EXPECT_FALSE(cup.state().closed);
  cup.send(Report{.orders_relayed = cup.state().orders});
  cup.await_review();
  EXPECT_TRUE(cup.state().closed);
  EXPECT_EQ(cup.state().status, Status::cancelled);
}

TEST(Organising, AStartTimeWaitsAWhileForASecondEntrant) {
  const Time start = Cup(0).now + 1h;
  Cup cup(1, [&](Settings& settings) { settings.starts_at = start; });
  Cup joined = cup;
  cup.await_review();
  EXPECT_EQ(cup.now, start + kWaitForSecondEntrant);
  EXPECT_EQ(cup.state().cancel_reason, CancelReason::too_few_players);

  joined.send(Enter{"late"});
  EXPECT_FALSE(is_due_to_start(joined.state(), start - 1ms));
  EXPECT_TRUE(is_due_to_start(joined.state(), start));
}

TEST(Organising, AForgottenEventExpiresButNotDuringAnOutage) {
  Cup cup(3);
  cup.now += kMaxTimeOpen + 24h;
  cup.serving_since = cup.now;
  cup.send(Advance{});
  EXPECT_EQ(cup.state().status, Status::open);
  cup.await_review();
  EXPECT_EQ(cup.state().cancel_reason, CancelReason::expired);
}

}  // namespace
}  // namespace serpentine::tournament
