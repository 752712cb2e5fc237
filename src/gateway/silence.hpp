#pragma once

#include <chrono>
#include <utility>

#include <serpentine/gateway/limits.hpp>

namespace serpentine::gateway {

// When to ping a socket that has said nothing, and when to give it up. The ping comes late, since it costs nearly as
// much as a roll does, and a player at a table of four is silent for some 12 s at a time.
class Silence {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  enum class Step { wait, ping, give_up };

  explicit Silence(Moment now) { broken(now); }

  void broken(Moment now) {
    due_at_ = now + limits::kSilentSocketTime - limits::kUnacknowledgedTime;
    pinged_ = false;
  }

  Moment due_at() const { return due_at_; }

  // A server that pings late still allows the whole time for an answer.
  Step step(Moment now) {
    if (now < due_at_) {
      return Step::wait;
    }
    due_at_ = now + limits::kUnacknowledgedTime;
    return std::exchange(pinged_, true) ? Step::give_up : Step::ping;
  }

 private:
  Moment due_at_;
  bool pinged_ = false;
};

}  // namespace serpentine::gateway
