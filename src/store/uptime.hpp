#pragma once

#include <algorithm>

#include <serpentine/store/live_log.hpp>

namespace serpentine::store {

// Since when players have been able to move. No clock counts the time before that. A step of the wall clock looks like
// a gap in service, and is treated as one.
class Uptime {
 public:
  void note_failure(Time now) {
    since_ = std::max(since_, now);
    failed_at_ = now;
  }

  void note_poll(Time asked_at, Time now, Time store_serving_since) {
    // An answer that took very long says nothing about the present.
    polled_at_ = is_near(asked_at, now) ? now : asked_at;
    since_ = std::min(std::max(since_, store_serving_since), now);
    failed_at_ = clock_went_back(failed_at_, now) ? Time{} : failed_at_;
  }

  bool store_answers(Time now) const { return is_near(polled_at_, now); }

  // A full disk answers reads, so failed writes count too.
  bool healthy(Time now) const { return store_answers(now) && !is_near(failed_at_, now); }

  // A node that has not heard from the store lately, having been frozen perhaps, assumes the worst.
  Time serving_since(Time now) const { return store_answers(now) ? since_ : now; }

 private:
  static bool is_near(Time then, Time now) { return std::chrono::abs(now - then) <= kOutageGap; }

  Time since_;
  Time polled_at_;
  Time failed_at_;
};

}  // namespace serpentine::store
