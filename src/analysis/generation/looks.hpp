#pragma once

#include <cstdint>
#include <span>

#include <serpentine/rules/grid.hpp>

namespace serpentine::generation {

// A snake or a ladder as the straight line that a picture shows.
struct Stroke {
  int from = 0;
  int to = 0;
  GridPlace start{};
  GridPlace end{};

  bool is_ladder() const { return to > from; }
};

// How much worse a board looks for having `stroke` among `others`; a crossing costs kCrossingCost. It is worked out in
// whole numbers, so that every platform ranks places alike.
std::int64_t ugliness(const Stroke& stroke, std::span<const Stroke> others, int columns);

constexpr std::int64_t kCrossingCost = 1000;

}  // namespace serpentine::generation
