#include <algorithm>
#include <csignal>
#include <list>
#include <optional>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <sys/resource.h>
#include <unistd.h>

#include <serpentine/async/event_loop.hpp>
#include <serpentine/async/task_group.hpp>
#include <serpentine/async/worker.hpp>

namespace serpentine {
namespace {

namespace asio = boost::asio;

Task<> run_then_stop(Task<> task, std::exception_ptr& error, asio::io_context& io) {
  try {
    co_await task;
  } catch (...) {
    error = std::current_exception();
  }
  io.stop();
}

}  // namespace

struct EventLoop::Parts {
  explicit Parts(Scheduler& scheduler) : computer(scheduler), leisurely_computer(scheduler), hasher(scheduler) {}

  asio::io_context io{1};
  asio::signal_set signals{io};
  std::list<asio::steady_timer> timers;
  std::optional<Time> followed_origin;  // What the followed clock read when elapsed() was zero.
  Millis gathering{0};
  asio::steady_timer lag_probe{io};
  bool probing = false;
  Millis last_lag{0};
  Worker computer;
  Worker leisurely_computer;
  Worker hasher;
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>(*this)) {}
EventLoop::~EventLoop() = default;

Time EventLoop::now() const {
  const std::optional<Time>& origin = parts_->followed_origin;
  return origin ? *origin + elapsed() : std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now());
}

Millis EventLoop::elapsed() const {
  return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch());
}

// By the least that agrees with the reading, so that a slow answer cannot spoil what a quick one has shown.
void EventLoop::follow_clock(Time reading, Millis asked_at) {
  constexpr Millis kRounding{1};
  const Millis answered_at = elapsed();
  const Time origin = parts_->followed_origin.value_or(now() - answered_at);
  parts_->followed_origin = std::clamp(origin, reading - answered_at - kRounding, reading - asked_at + kRounding);
}

void EventLoop::post(std::function<void()> action) {
  asio::post(parts_->io, std::move(action));
}

void EventLoop::after(Millis delay, std::function<void()> action) {
  const auto timer = parts_->timers.emplace(parts_->timers.end(), parts_->io, delay);
  timer->async_wait([this, timer, action = std::move(action)](boost::system::error_code) {
    parts_->timers.erase(timer);
    action();
  });
}

Task<> EventLoop::compute(std::function<void()> work) {
  return parts_->computer.run(std::move(work));
}

Task<> EventLoop::compute_at_leisure(std::function<void()> work) {
  co_await parts_->leisurely_computer.run([&] {
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, gettid(), kNiceness);  // On Linux this is for the one thread.
    work();
  });
}

Task<> EventLoop::compute_hash(std::function<void()> work) {
  return parts_->hasher.run(std::move(work));
}

void EventLoop::run(Task<> task) {
  // Without this the loop would return whenever only a worker has something to do.
  const auto keep_running = asio::make_work_guard(parts_->io);
  std::exception_ptr error;
  TaskGroup group;
  parts_->io.restart();
  group.spawn(run_then_stop(std::move(task), error, parts_->io));
  while (parts_->io.run_one() > 0) {
    const auto woke_at = std::chrono::steady_clock::now();
    parts_->io.poll();
    std::this_thread::sleep_until(woke_at + parts_->gathering);
  }
  if (error) {
    std::rethrow_exception(error);
  }
}

void EventLoop::gather_events_for(Millis time) {
  parts_->gathering = time;
}

// A timer waits in the same queues as the sockets do, in the kernel and in Asio, so it is as late as they are.
Millis EventLoop::lag() {
  constexpr Millis kProbeInterval{10};
  const auto lateness = [this] {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - parts_->lag_probe.expiry());
  };
  if (!std::exchange(parts_->probing, true)) {
    parts_->lag_probe.expires_after(kProbeInterval);
    parts_->lag_probe.async_wait([this, lateness](boost::system::error_code) {
      parts_->last_lag = lateness();
      parts_->probing = false;
    });
  }
  return std::max(parts_->last_lag, lateness());
}

void EventLoop::catch_stop_signals() {
  parts_->signals.add(SIGINT);
  parts_->signals.add(SIGTERM);
}

Task<> EventLoop::stop_signal() {
  co_await from_callback<bool>(
      [this](auto done) { parts_->signals.async_wait([done](boost::system::error_code, int) { done(true); }); });
}

void EventLoop::wake_sleepers() {
  for (asio::steady_timer& timer : parts_->timers) {
    timer.cancel();
  }
}

asio::io_context& EventLoop::io() {
  return parts_->io;
}

}  // namespace serpentine
