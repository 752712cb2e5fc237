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
int scaled(int count, const Board& blank) {
  const int hundredths = blank.size() < 100 ? (blank.size() + 10) * 100 / 110 : (blank.columns() + 35) * 100 / 45;
  return std::max(1, (count * hundredths + 50) / 100);
}

Count count_for(std::optional<int> fixed, const Habit& habit, int room, const Board& blank) {
  if (fixed) {
    const Span only{*fixed, *fixed};
    return {.at_first = only, .usual = only, .at_need = only};
  }
  const auto fitted = [&](Span span) {
    return Span{std::min(scaled(span.least, blank), room), std::min(scaled(span.most, blank), room)};
  };
  return {.at_first = fitted(habit.at_first), .usual = fitted(habit.usual), .at_need = {0, room}};
}

}  // namespace

Counts counts_for(const GeneratorRequest& request, Difficulty difficulty, const Board& blank) {
  const int most = std::min((blank.size() - 2) / 2, kMaxJumps);
  const int ladders = request.ladders.value_or(0);
  const int snakes = request.snakes.value_or(0);
  if (ladders < 0 || snakes < 0 || ladders > most - snakes) {
    throw InvalidInput("a board of " + std::to_string(blank.size()) + " cells has room for 0 to " +
                       std::to_string(most) + " snakes and ladders together");
  }
  const auto level = std::to_underlying(difficulty);
  return {.ladders = count_for(request.ladders, kLadders[level], most - snakes, blank),
          .snakes = count_for(request.snakes, kSnakes[level], most - ladders, blank),
          .most_jumps = most};
}

}  // namespace serpentine::generation
