// Times the exact analysis and the simulation against their targets, and exits with 1 if one is missed. Times are
// processor time, the best of several runs, since the machine may be busy with other work.
#include <algorithm>
#include <array>
#include <bit>
#include <ctime>
#include <limits>
#include <random>
#include <string>

#include <fmt/core.h>
#include <sys/resource.h>

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/built_in_boards.hpp>

namespace serpentine {
namespace {

constexpr int kRuns = 5;
constexpr std::int64_t kGames = 5'000'000;
constexpr double kNever = std::numeric_limits<double>::infinity();

template <typename Work>
double milliseconds_of(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <typename Work>
double best_milliseconds_of(const Work& work) {
  double best = kNever;
  for (int run = 0; run < kRuns; ++run) {
    best = std::min(best, milliseconds_of(work));
  }
  return best;
}

bool report(const std::string& what, double figure, const std::string& unit, bool met, const std::string& target) {
  fmt::print("{:<64}{:>9.2f} {:<3} {} {}\n", what, figure, unit, met ? "meets" : "MISSES", target);
  return met;
}

bool report_under(const std::string& what, double figure, const std::string& unit, double limit) {
  return report(what, figure, unit, figure < limit, fmt::format("< {:.0f} {}", limit, unit));
}

// As many snakes as ladders, with no two ends on one cell.
Board large_board(int jumps, int longest) {
  std::mt19937 random(1);
  std::vector<bool> used(kMaxBoardSize);
  BoardBuilder builder;
  builder.size(kMaxBoardSize);
  for (int placed = 0; placed < jumps;) {
    const int low = 2 + static_cast<int>(random() % kMaxBoardSize);
    const int high = low + 1 + static_cast<int>(random() % longest);
    if (high < kMaxBoardSize && !used[low] && !used[high]) {
      used[low] = true;
      used[high] = true;
      placed++ % 2 == 0 ? builder.ladder(low, high) : builder.snake(high, low);
    }
  }
  return builder.build();
}

bool measure_classic() {
  const Board board = built_in_board("classic");
  const double odds = best_milliseconds_of([&] {
    solo_odds(board, {});
    table_odds(board, {}, 4);
  });
  const bool met = report_under("classic: means and four players' chances", odds, "ms", 5);
  fmt::print("{:<64}{:>9.2f} ms\n", "  the whole analysis", best_milliseconds_of([&] { analyze(board, {}); }));
  return met;
}

bool measure_large_board(int jumps, int longest) {
  const Board board = large_board(jumps, longest);
  const std::string name = fmt::format("10,000 cells, {} jumps of up to {}: the mean", jumps, longest);
  const bool met = report_under(name, best_milliseconds_of([&] { solo_odds(board, {}); }), "ms", 1000);
  fmt::print("{:<64}{:>9.2f} ms\n", "  the whole analysis", milliseconds_of([&] { analyze(board, {}); }));
  return met;
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

// What the simulation has to beat: one game at a time, and for each throw one fast random number (xoshiro256++, by
// Blackman and Vigna) and one look-up.
double plain_loop_mean_turns(const Board& board) {
  std::vector<std::array<std::uint8_t, 8>> next(board.size());
  for (int cell = 0; cell < board.size(); ++cell) {
    for (int face = 1; face <= 6; ++face) {
      const int to = cell + face > board.size() ? cell : board.resting_cell(cell + face, true);
      next[cell][face - 1] = static_cast<std::uint8_t>(to);
    }
  }
  std::mt19937_64 seeder(1);
  std::array state{seeder(), seeder(), seeder(), seeder()};
  const int finish = board.size();
  std::int64_t turns = 0;
  for (std::int64_t game = 0; game < kGames; ++game) {
    for (int cell = 0; cell != finish; ++turns) {
      const std::uint64_t bits = std::rotl(state[0] + state[3], 23) + state[0];
      state = {state[0] ^ state[3] ^ state[1], state[1] ^ state[2] ^ state[0], state[2] ^ state[0] ^ (state[1] << 17),
               std::rotl(state[3] ^ state[1], 45)};
      cell = next[cell][((bits >> 32) * 6) >> 32];
    }
  }
  return static_cast<double>(turns) / kGames;
}

bool measure_simulation() {
  const Board board = built_in_board("milton-bradley");
  const SimulationOptions solo{.players = 1, .games = kGames, .threads = 1};
  double plain_time = kNever;
  double our_time = kNever;
  double plain_mean = 0;
  double our_mean = 0;
  const auto run_plain = [&] { plain_mean = plain_loop_mean_turns(board); };
  const auto run_ours = [&] { our_mean = simulate(board, rule_preset("basic"), solo).table.mean_total_turns; };
  for (int run = 0; run < kRuns; ++run) {
    plain_time = std::min(plain_time, milliseconds_of(run_plain));
    our_time = std::min(our_time, milliseconds_of(run_ours));
  }
  const double speedup = plain_time / our_time;
  const bool met =
      report("milton-bradley, basic, solo: simulate against the plain loop", speedup, "x", speedup >= 2, ">= 2 x");
  fmt::print("  plain loop: {:.1f} million games/s, mean {:.2f} turns\n", kGames / plain_time / 1000, plain_mean);
  fmt::print("  simulate:   {:.1f} million games/s, mean {:.2f} turns\n", kGames / our_time / 1000, our_mean);

  const SimulationOptions four{.games = kGames / 25, .threads = 1};
  const double table_time = best_milliseconds_of([&] { simulate(built_in_board("classic"), {}, four); });
  fmt::print("classic, four players: {:.1f} million games/s\n", static_cast<double>(four.games) / table_time / 1000);
  return met;
}

}  // namespace
}  // namespace serpentine

int main() {
  using namespace serpentine;
  const std::array met{measure_classic(),
                       measure_large_board(1600, 30),
                       measure_large_board(1000, 500),
                       measure_large_board(200, kMaxBoardSize),
                       measure_large_board(4000, kMaxBoardSize),
                       report_under("peak memory of all the above", peak_megabytes(), "MB", 200),
                       measure_simulation()};
  return std::ranges::count(met, false) == 0 ? 0 : 1;
}
