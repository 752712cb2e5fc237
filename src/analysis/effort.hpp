#pragma once

namespace serpentine {

// How much work a call may do. Work is counted and not timed, so a request gives the same answer on every machine.
enum class Effort {
  interactive,  // Up to about two seconds of one core and 200 MB at most.
  thorough,     // Up to about half a minute, which only the largest and slowest boards need.
};

}  // namespace serpentine
