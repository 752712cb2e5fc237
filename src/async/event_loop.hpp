#pragma once

#include <memory>

#include <serpentine/async/scheduler.hpp>

namespace boost::asio {
class io_context;
}

namespace serpentine {

// The real scheduler: Asio and the system's clock.
class EventLoop final : public Scheduler {
 public:
  EventLoop();
  ~EventLoop() override;

  Time now() const override;
  Millis elapsed() const override;
  void post(std::function<void()> action) override;
  void after(Millis delay, std::function<void()> action) override;
  Task<> compute(std::function<void()> work) override;
  Task<> compute_at_leisure(std::function<void()> work) override;
  Task<> compute_hash(std::function<void()> work) override;

  // From the first call on, now() is another machine's time instead of this one's. `reading` was taken from that
  // machine's clock at some moment since elapsed() was `asked_at`.
  void follow_clock(Time reading, Millis asked_at);

  // Runs the loop until the task ends, and rethrows what it throws.
  void run(Task<> task);

  // From now on the loop wakes at most once in this time. Waking costs more than handling one message does, and what
  // is handled together shares its system calls and its trips to the store.
  void gather_events_for(Millis time);

  // How long what arrives now waits for the loop to take it up. It is measured only while this keeps being called.
  Millis lag();

  // From this call on SIGINT and SIGTERM no longer end the process, but complete stop_signal().
  void catch_stop_signals();
  Task<> stop_signal();

  // Cuts short every wait made with after(), so that a shutdown need not sit them out.
  void wake_sleepers();

  boost::asio::io_context& io();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace serpentine
