#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <serpentine/analysis/generation/counts.hpp>

namespace serpentine::generation {
namespace {

constexpr int kMaxJumps = 400;

// On 100 cells, by difficulty.
struct Habit {
  Span at_first;
  Span usual;
};
constexpr std::array<Habit, 3> kLadders{{{{7, 9}, {6, 11}}, {{6, 8}, {5, 9}}, {{4, 6}, {3, 7}}}};
constexpr std::array<Habit, 3> kSnakes{{{{3, 5}, {3, 5}}, {{7, 8}, {6, 9}}, {{10, 12}, {10, 15}}}};

// A larger board has longer jumps, which fill its picture and sway its games as much, so it needs few more of them.
// Ladders are the longer, and would get the upper hand if both kinds grew alike.
int scaled(int count, Kind kind, const Board& blank) {
  const int growth = (blank.columns() - 10) * (kind == Kind::ladder ? 3 : 5) / 5;
  const int hundredths = blank.size() < 100 ? (blank.size() + 10) * 100 / 110 : 100 + growth;
  return std::max(1, (count * hundredths + 50) / 100);
}

Count count_for(std::optional<int> fixed, Kind kind, Difficulty difficulty, int room, const Board& blank) {
  if (fixed) {
    const Span only{*fixed, *fixed};
    return {.at_first = only, .usual = only, .at_need = only};
  }
  const Habit& habit = (kind == Kind::ladder ? kLadders : kSnakes).at(std::to_underlying(difficulty));
  const auto fitted = [&](Span span) {
    return Span{std::min(scaled(span.least, kind, blank), room), std::min(scaled(span.most, kind, blank), room)};
  };
  return {.at_first = fitted(habit.at_first), .usual = fitted(habit.usual), .at_need = {0, room}};
}

}  // namespace

Counts counts_for(const GeneratorRequest& request, Difficulty difficulty, const Board& blank) {
  const int most = std::min((blank.size() - 2) / 2, kMaxJumps);
  const int ladders = request.ladders.value_or(0);
  const int snakes = request.snakes.value_or(0);
  if (ladders < 0 || snakes < 0 || snakes > most || ladders > most - snakes) {
    throw InvalidInput("a board of " + std::to_string(blank.size()) + " cells has room for 0 to " +
                       std::to_string(most) + " snakes and ladders together");
  }
  return {.ladders = count_for(request.ladders, Kind::ladder, difficulty, most - snakes, blank),
          .snakes = count_for(request.snakes, Kind::snake, difficulty, most - ladders, blank),
          .most_jumps = most};
}

}  // namespace serpentine::generation
