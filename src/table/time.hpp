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

}  // namespace serpentine
