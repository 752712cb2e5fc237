#include "harness.hpp"
#include "recording_listener.hpp"

namespace serpentine::store {
namespace {

TEST_P(Contract, PresenceFollowsEnteringAndLeavingAndEndsWithTheNode) {
  Presence& presence = node().presence();
  presence.enter("a", "ann");
  presence.enter("a", "ben");
  presence.enter("b", "cat");
  presence.leave("a", "ann");
  EXPECT_THAT(run(presence.connected("a")), ElementsAre("ben"));
  restart();
  EXPECT_TRUE(eventually([&] { return run(node().presence().connected("a")).empty(); }));
}

TEST_P(Contract, ANoticeReachesTheSubscribedSenderToo) {
  RecordingListener listener(node().notifications());
  run(node().notifications().subscribe("a"));
  node().notifications().send_notice("a", "hello");
  ASSERT_TRUE(eventually([&] { return !listener.notices.empty(); }));
  EXPECT_THAT(listener.notices, ElementsAre("a: hello"));
}

TEST_P(Contract, ABucketAllowsItsWholeBurstToCallsThatArriveOutOfOrder) {
  RateLimiter& limiter = node().rate_limiter();
  const Rate rate{2, 1h};
  const Time now = loop.now();
  EXPECT_EQ(run(limiter.take("k", rate, now)), 0ms);
  EXPECT_EQ(run(limiter.take("k", rate, now - 5ms)), 0ms);
  EXPECT_GT(run(limiter.take("k", rate, now)), 0ms);
}

TEST_P(Contract, ABucketAllowsItsBurstAndThenOneAnInterval) {
  RateLimiter& limiter = node().rate_limiter();
  const Rate rate{2, 1h};
  const Time now = loop.now();
  EXPECT_EQ(run(limiter.take("k", rate, now)), 0ms);
  EXPECT_EQ(run(limiter.take("k", rate, now)), 0ms);
  EXPECT_EQ(run(limiter.take("k", rate, now + 10min)), 50min);
  EXPECT_EQ(run(limiter.take("other", rate, now + 10min)), 0ms);
  limiter.give_back("k", rate, now + 10min);
  EXPECT_EQ(run(limiter.take("k", rate, now + 10min)), 0ms);
  EXPECT_EQ(run(limiter.take("k", rate, now + 1h)), 0ms);
  EXPECT_EQ(run(limiter.take("k", rate, now + 1h)), 1h);
}

}  // namespace
}  // namespace serpentine::store
