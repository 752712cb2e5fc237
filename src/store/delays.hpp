#pragma once

#include <cstdint>
#include <deque>
#include <list>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/scheduler.hpp>

namespace serpentine::store {

// How long the live store takes to answer this node, so that players are given that time back and the operator hears.
class Delays {
 public:
  // Less than this is lost in a player's own network.
  static constexpr Millis kNoticeable{100};
  static constexpr Millis kSlow{500};

  explicit Delays(Scheduler& scheduler) : scheduler_(scheduler) {}

  template <class T>
  Task<T> measure(Task<T> call) {
    const auto entry = under_way_.insert(under_way_.end(), Call{.began_at = scheduler_.elapsed()});
    const OnExit done([&] { finish(entry); });
    co_return co_await call;
  }

  // Of the calls that have ended within this time. Zero unless one was noticeable.
  Millis longest_in_last(Millis span) const;

  // So that a disk that never answers is reported too.
  void report_calls_under_way();

  std::int64_t slow_calls() const { return slow_calls_; }

 private:
  struct Call {
    Millis began_at;
    bool reported = false;
  };

  struct Delay {
    Millis ended_at;
    Millis took;
  };

  void finish(std::list<Call>::iterator call);
  void report(Call& call, Millis took);

  Scheduler& scheduler_;
  std::list<Call> under_way_;  // The oldest first.
  std::deque<Delay> delays_;   // The oldest first, and each longer than all that follow it.
  std::int64_t slow_calls_ = 0;
};

}  // namespace serpentine::store
