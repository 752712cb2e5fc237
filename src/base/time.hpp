#pragma once

#include <chrono>
#include <cstdint>

namespace serpentine {

using Millis = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Millis>;

constexpr std::int64_t to_millis(Time time) {
  return time.time_since_epoch().count();
}

constexpr Time from_millis(std::int64_t millis) {
  return Time{Millis{millis}};
}

// Nodes' clocks differ by far less than this.
constexpr Millis kClockTolerance{2000};

// Whether a moment that has passed lies ahead, which shows that the clock has been set back since.
constexpr bool clock_went_back(Time then, Time now) {
  return now + kClockTolerance < then;
}

constexpr bool is_within(Millis span, Time then, Time now) {
  return !clock_went_back(then, now) && now - then < span;
}

}  // namespace serpentine
