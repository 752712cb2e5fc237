#include <algorithm>
#include <cstdlib>

#include <serpentine/analysis/generation/looks.hpp>

namespace serpentine::generation {
namespace {

constexpr std::int64_t kSharedCellCost = 4 * kCrossingCost;
constexpr std::int64_t kGrazeCost = kCrossingCost;
constexpr std::int64_t kSlantCost = kCrossingCost / 4;  // For being much wider than high.
constexpr std::int64_t kUprightCost = kCrossingCost / 10;
constexpr std::int64_t kStubbyCost = kCrossingCost;
constexpr std::int64_t kCrowdingCost = kCrossingCost / 2;
constexpr std::int64_t kBunchingCost = kCrossingCost / 3;

struct Offset {
  std::int64_t across;
  std::int64_t up;

  std::int64_t dot(Offset other) const { return across * other.across + up * other.up; }
  std::int64_t cross(Offset other) const { return across * other.up - up * other.across; }
};

Offset between(GridPlace from, GridPlace to) {
  return {to.column - from.column, to.row - from.row};
}

bool separates_ends(const Stroke& line, const Stroke& other) {
  const Offset along = between(line.start, line.end);
  return along.cross(between(line.start, other.start)) * along.cross(between(line.start, other.end)) < 0;
}

// Within about 0.7 of a cell, where the drawn figure would cover what stands there.
bool passes_over(const Stroke& line, GridPlace place) {
  const Offset along = between(line.start, line.end);
  const Offset out = between(line.start, place);
  const bool is_alongside = along.dot(out) >= 0 && along.dot(out) <= along.dot(along);
  return is_alongside && 2 * along.cross(out) * along.cross(out) <= along.dot(along);
}

std::int64_t overlap_cost(const Stroke& one, const Stroke& other) {
  std::int64_t cost = separates_ends(one, other) && separates_ends(other, one) ? kCrossingCost : 0;
  for (const GridPlace place : {one.start, one.end}) {
    cost += passes_over(other, place) ? kGrazeCost : 0;
  }
  for (const GridPlace place : {other.start, other.end}) {
    cost += passes_over(one, place) ? kGrazeCost : 0;
  }
  return cost + (one.to == other.to ? kSharedCellCost : 0);
}

// Falls to half where the middles are a tenth of the board apart. Jumps of one kind keep further from each other.
std::int64_t crowding_cost(const Stroke& one, const Stroke& other, std::int64_t columns) {
  const Offset starts = between(one.start, other.start);
  const Offset ends = between(one.end, other.end);
  const Offset twice_apart{starts.across + ends.across, starts.up + ends.up};
  const std::int64_t weight = one.is_ladder() == other.is_ladder() ? 2 : 1;
  return weight * kCrowdingCost * columns * columns / (columns * columns + 25 * twice_apart.dot(twice_apart));
}

// Like jumps that start close together along the path leave other stretches dull.
std::int64_t bunching_cost(const Stroke& one, const Stroke& other, std::int64_t columns) {
  const std::int64_t reach = columns * columns / 8;
  const std::int64_t overlap = reach - std::abs(one.from - other.from);
  return one.is_ladder() == other.is_ladder() && overlap > 0 ? kBunchingCost * overlap / reach : 0;
}

std::int64_t shape_cost(const Stroke& stroke) {
  const Offset along = between(stroke.start, stroke.end);
  const std::int64_t width = std::abs(along.across);
  const std::int64_t height = std::abs(along.up);
  const std::int64_t slant = kSlantCost * std::max<std::int64_t>(0, 2 * width - 3 * height) / height;
  return slant + (width == 0 ? kUprightCost : 0) + kStubbyCost / along.dot(along);
}

}  // namespace

std::int64_t ugliness(const Stroke& stroke, std::span<const Stroke> others, int columns) {
  std::int64_t cost = shape_cost(stroke);
  for (const Stroke& other : others) {
    cost += overlap_cost(stroke, other) + crowding_cost(stroke, other, columns) + bunching_cost(stroke, other, columns);
  }
  return cost;
}

}  // namespace serpentine::generation
