// Times check_playable() on the classic board, and on the slowest of many of the largest boards and dice.
#include <algorithm>
#include <chrono>
#include <random>

#include <fmt/core.h>

#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine {
namespace {

constexpr int kLargeCases = 1000;

// The best of three, since the machine may be busy with other work.
double milliseconds_to_check(const Board& board, const RuleSet& rules) {
  auto best = std::chrono::duration<double, std::milli>::max();
  for (int attempt = 0; attempt < 3; ++attempt) {
    const auto start = std::chrono::steady_clock::now();
    try {
      check_playable(board, rules);
    } catch (const InvalidInput&) {  // NOLINT(bugprone-empty-catch): a refusal is timed like an acceptance.
    }
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  return best.count();
}

Board large_board(std::mt19937& random) {
  BoardBuilder builder;
  builder.size(kMaxBoardSize);
  const auto percent_snakes = random() % 100;
  const auto longest_snake = 1 + random() % kMaxBoardSize;
  for (int cell = 2; cell < kMaxBoardSize; ++cell) {
    if (random() % 100 < percent_snakes) {
      builder.snake(cell, std::max(1, cell - 1 - static_cast<int>(random() % longest_snake)));
    }
  }
  return builder.build();
}

RuleSet large_rules(std::mt19937& random) {
  RuleSet rules{.dice = {.count = random() % 2 == 0 ? kMaxDice : 2, .faces = kMaxFaces},
                .finish = static_cast<Finish>(random() % 3),
                .extra_turn = ExtraTurn::doubles,
                .max_streak = kMaxStreak,
                .chain_jumps = random() % 2 == 0};
  const auto one_face_in = 1 + random() % 50;
  for (int face = 1; face <= kMaxFaces; ++face) {
    rules.dice.weights.push_back(face == kMaxFaces || random() % one_face_in == 0 ? 1 : 0);
  }
  return rules;
}

void measure() {
  fmt::print("classic: {:.3f} ms\n", milliseconds_to_check(built_in_board("classic"), {}));
  std::mt19937 random(1);
  std::vector<double> times(kLargeCases);
  for (double& time : times) {
    const Board board = large_board(random);
    time = milliseconds_to_check(board, large_rules(random));
  }
  std::ranges::sort(times);
  fmt::print("{} large cases: median {:.1f} ms, slowest {:.1f} ms\n", kLargeCases, times[kLargeCases / 2],
             times.back());
}

}  // namespace
}  // namespace serpentine

int main() {
  serpentine::measure();
}
