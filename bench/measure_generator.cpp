// Times generate_board(), confirmation included, over many seeds. Fails if a band's board of 100 cells is too slow.
#include <algorithm>
#include <ctime>
#include <limits>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include <serpentine/analysis/generator.hpp>

namespace serpentine {
namespace {

constexpr double kLimitMilliseconds = 100;

// Processor time and the better of two, since the machine may be busy with other work.
double milliseconds_for(const GeneratorRequest& request) {
  double best = std::numeric_limits<double>::max();
  for (int attempt = 0; attempt < 2; ++attempt) {
    const std::clock_t start = std::clock();
    generate_board(request);
    best = std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

// Prints a line of the table, and gives the slowest time.
double measure(std::string_view what, GeneratorRequest request, int seeds) {
  std::vector<double> times;
  for (int seed = 1; seed <= seeds; ++seed) {
    request.seed = seed;
    times.push_back(milliseconds_for(request));
  }
  std::ranges::sort(times);
  fmt::print("{:<24}{:>7}{:>7}{:>11.1f}{:>12.1f}\n", what, request.size, seeds, times[times.size() / 2], times.back());
  return times.back();
}

int run() {
  fmt::print("{:<24}{:>7}{:>7}{:>11}{:>12}\n", "request", "cells", "seeds", "median ms", "slowest ms");
  double slowest = 0;
  for (const std::string_view name : {"easy", "medium", "hard"}) {
    const Difficulty difficulty = difficulty_named(name);
    slowest = std::max(slowest, measure(name, {.difficulty = difficulty}, 200));
    slowest = std::max(slowest,
                       measure(fmt::format("{}, bump", name), {.difficulty = difficulty, .rules = {.bump = true}}, 50));
    const GeneratorRequest with_items{.difficulty = difficulty, .rules = {.power_ups = true}};
    slowest = std::max(slowest, measure(fmt::format("{}, power-ups", name), with_items, 50));
  }
  measure("target 90", {.target_turns = 90}, 100);
  measure("target 90, bump", {.rules = {.bump = true}, .target_turns = 90}, 5);
  measure("medium", {.size = 1000}, 5);
  measure("medium", {.size = 10'000}, 3);
  fmt::print("\nThe slowest board for a band on 100 cells took {:.1f} ms, of {} allowed.\n", slowest,
             kLimitMilliseconds);
  return slowest < kLimitMilliseconds ? 0 : 1;
}

}  // namespace
}  // namespace serpentine

int main() {  // NOLINT(bugprone-exception-escape): a refusal should end the run with its message.
  return serpentine::run();
}
