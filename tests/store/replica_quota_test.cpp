#include <gtest/gtest.h>

#include <serpentine/store/redis/replica_quota.hpp>

namespace serpentine::store {
namespace {

class Quota : public testing::Test {
 protected:
  // The quota once things have stood so for that long.
  int after(Millis time, int in_touch, std::optional<int> promotable) {
    quota_.update({in_touch, has_sentinels, promotable}, now_);
    now_ += time;
    return quota_.update({in_touch, has_sentinels, promotable}, now_);
  }

  static constexpr Millis kAtOnce{0};
  static constexpr Millis kAnHour = std::chrono::hours{1};
  bool has_sentinels = true;

 private:
  ReplicaQuota quota_;
  Millis now_{0};
};

TEST_F(Quota, AReplicaIsGivenUpOnlyWhenTheSentinelsHaveLostItForAWhile) {
  EXPECT_EQ(after(kAtOnce, 1, 1), 1);
  EXPECT_EQ(after(kAnHour, 0, 1), 1) << "it can still be promoted";
  EXPECT_EQ(after(kAnHour, 0, std::nullopt), 1) << "it may have been";
  EXPECT_EQ(after(ReplicaQuota::kWaitWithSentinels - Millis{1}, 0, 0), 1);
  EXPECT_EQ(after(Millis{1}, 0, 0), 0);
}

TEST_F(Quota, AReplicaThatRestartsIsGivenUpThoughItAnswersTheSentinelsAgain) {
  EXPECT_EQ(after(kAtOnce, 1, 1), 1);
  EXPECT_EQ(after(kAtOnce, 0, 0), 1);
  EXPECT_EQ(after(ReplicaQuota::kWaitAfterRestart - Millis{1}, 0, 1), 1);
  EXPECT_EQ(after(Millis{1}, 0, 1), 0);
}

TEST_F(Quota, AReplicaThatWasDownForAMomentCountsAgainOnceItIsInTouchOrMayHaveBeenPromoted) {
  EXPECT_EQ(after(kAtOnce, 1, 1), 1);
  EXPECT_EQ(after(kAtOnce, 0, 0), 1);
  EXPECT_EQ(after(kAtOnce, 1, 1), 1);
  EXPECT_EQ(after(kAnHour, 0, 1), 1);

  EXPECT_EQ(after(kAtOnce, 0, 0), 1);
  EXPECT_EQ(after(kAtOnce, 0, std::nullopt), 1);
  EXPECT_EQ(after(kAnHour, 0, 1), 1);
}

TEST_F(Quota, APromotedReplicaGoesOnAloneAtOnceButOnlyWithTheMajority) {
  EXPECT_EQ(after(kAnHour, 0, std::nullopt), 1);
  EXPECT_EQ(after(kAtOnce, 0, 0), 0);
  EXPECT_EQ(after(kAtOnce, 0, std::nullopt), 1);
}

TEST_F(Quota, AReplicaThatReturnsIsWaitedForOnceItHasCaughtUp) {
  EXPECT_EQ(after(kAtOnce, 0, 0), 0);
  EXPECT_EQ(after(kAnHour, 0, 1), 0);
  EXPECT_EQ(after(kAtOnce, 1, 0), 1);
}

TEST_F(Quota, OfTwoReplicasOneIsNotEnoughOnTheWrongSideOfAPartition) {
  EXPECT_EQ(after(kAtOnce, 2, 2), 2);
  EXPECT_EQ(after(kAnHour, 1, std::nullopt), 2);
  EXPECT_EQ(after(kAnHour, 1, 1), 1);
}

TEST_F(Quota, WithoutSentinelsALostReplicaIsGivenUpLater) {
  has_sentinels = false;
  EXPECT_EQ(after(kAtOnce, 0, std::nullopt), 0);
  EXPECT_EQ(after(kAtOnce, 1, std::nullopt), 1);
  EXPECT_EQ(after(ReplicaQuota::kWaitWithoutSentinels - Millis{1}, 0, std::nullopt), 1);
  EXPECT_EQ(after(Millis{1}, 0, std::nullopt), 0);
}

}  // namespace
}  // namespace serpentine::store
