#include <gmock/gmock.h>

#include <serpentine/gateway/silence.hpp>

namespace serpentine::gateway {
namespace {

using namespace std::chrono_literals;

constexpr Silence::Moment kOpened{1000s};

TEST(Silence, ASocketIsPingedOnceAndGivenUpAfterTwentySeconds) {
  Silence silence(kOpened);
  EXPECT_EQ(silence.step(kOpened + 13s), Silence::Step::wait);
  EXPECT_EQ(silence.step(kOpened + 14s), Silence::Step::ping);
  EXPECT_EQ(silence.step(kOpened + 19s), Silence::Step::wait);
  EXPECT_EQ(silence.step(kOpened + 20s), Silence::Step::give_up);
}

TEST(Silence, AnAnswerStartsItAfresh) {
  Silence silence(kOpened);
  EXPECT_EQ(silence.step(kOpened + 14s), Silence::Step::ping);
  silence.broken(kOpened + 15s);
  EXPECT_EQ(silence.step(kOpened + 20s), Silence::Step::wait);
  EXPECT_EQ(silence.step(kOpened + 29s), Silence::Step::ping);
}

TEST(Silence, AServerThatStalledAsksBeforeItGivesUp) {
  Silence silence(kOpened);
  EXPECT_EQ(silence.step(kOpened + 60s), Silence::Step::ping);
  EXPECT_EQ(silence.due_at(), kOpened + 66s);
}

}  // namespace
}  // namespace serpentine::gateway
