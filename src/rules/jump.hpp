#pragma once

#include <string>
#include <string_view>

namespace serpentine {

inline constexpr std::string_view kLadder = "ladder";
inline constexpr std::string_view kSnake = "snake";
inline constexpr std::string_view kPortal = "portal";

// A snake, a ladder, one direction of a portal, or a kind of your own.
struct Jump {
  std::string kind;
  int from = 0;
  int to = 0;

  bool operator==(const Jump&) const = default;
};

// Whether a token that arrives by a jump may go on through the next one, when the rules chain jumps.
enum class Arrival { continues, stops };

// "ladder 4->14".
inline std::string to_string(const Jump& jump) {
  return jump.kind + " " + std::to_string(jump.from) + "->" + std::to_string(jump.to);
}

}  // namespace serpentine
