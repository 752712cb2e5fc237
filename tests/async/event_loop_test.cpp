#include <future>

#include <gmock/gmock.h>

#include <serpentine/async/event_loop.hpp>
#include <serpentine/async/worker.hpp>

namespace serpentine {
namespace {

using namespace std::chrono_literals;

void hold_up_the_loop(Millis time) {
  std::this_thread::sleep_for(time);
}

TEST(EventLoop, LagShowsAHoldUpWhileItLastsAndOnceItIsOver) {
  EventLoop loop;
  EXPECT_EQ(loop.lag(), 0ms);
  hold_up_the_loop(70ms);
  EXPECT_GE(loop.lag(), 60ms);
  loop.run(loop.sleep(1ms));
  EXPECT_GE(loop.lag(), 60ms);
}

TEST(EventLoop, LagComesDownAgain) {
  EventLoop loop;
  loop.lag();
  hold_up_the_loop(200ms);
  for (const Time give_up_at = loop.now() + 60s; loop.lag() >= 190ms;) {
    ASSERT_LT(loop.now(), give_up_at);
    loop.run(loop.sleep(1ms));
  }
}

TEST(Worker, NoResultWaitsForTheTidyingUp) {
  EventLoop loop;
  std::promise<void> answered;
  std::promise<std::future_status> tidied;
  Worker worker(loop, {.run = [](Worker::Batch batch) { batch.front()->attempt(); },
                       .tidy_up = [&] { tidied.set_value(answered.get_future().wait_for(60s)); }});
  loop.run(worker.run([] {}));
  answered.set_value();
  EXPECT_EQ(tidied.get_future().get(), std::future_status::ready);
}

}  // namespace
}  // namespace serpentine
