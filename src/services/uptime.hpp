#pragma once

#include <algorithm>

#include <serpentine/store/live_log.hpp>

namespace serpentine::services {

// Since when players have been able to move. No clock counts the time before that.
class Uptime {
 public:
  void note_failure(Time now) {
    since_ = std::max(since_, now);
    failed_at_ = now;
  }

  void note_poll(Time asked_at, Time store_serving_since) {
    polled_at_ = asked_at;
    since_ = std::max(since_, store_serving_since);
  }

  bool store_answers(Time now) const { return now - polled_at_ <= store::kOutageGap; }

  // A full disk answers reads, so failed writes count too.
  bool healthy(Time now) const { return store_answers(now) && now - failed_at_ > store::kOutageGap; }

  // A node that has not heard from the store lately, having been frozen perhaps, assumes the worst.
  Time serving_since(Time now) const { return store_answers(now) ? since_ : now; }

 private:
  Time since_;
  Time polled_at_;
  Time failed_at_;
};

}  // namespace serpentine::services
