#pragma once

#include <functional>

#include <serpentine/async/task.hpp>
#include <serpentine/base/time.hpp>

namespace serpentine {

// The event loop and its clock.
class Scheduler {
 public:
  virtual ~Scheduler() = default;

  // The date and time, which can be set back or forward at any moment.
  virtual Time now() const = 0;

  // Since some fixed moment, by a clock that is never set. For measuring how long things take.
  virtual Millis elapsed() const { return now().time_since_epoch(); }

  // Runs the action on the loop. The one call that other threads may make.
  virtual void post(std::function<void()> action) = 0;

  // Always runs the action: early, if the loop is shutting down.
  virtual void after(Millis delay, std::function<void()> action) = 0;

  // Runs long computations off the loop, and rethrows what they throw.
  virtual Task<> compute(std::function<void()> work) = 0;

  // The same on another thread, at a low priority, for work that nothing in a game waits for.
  virtual Task<> compute_at_leisure(std::function<void()> work) = 0;

  // The same on a third thread, for hashing passwords, which must neither wait for a long analysis nor hold up a game.
  virtual Task<> compute_hash(std::function<void()> work) = 0;

  Task<> sleep(Millis delay) {
    co_await from_callback<bool>([&](auto done) { after(delay, [done] { done(true); }); });
  }
};

}  // namespace serpentine
