// Times forecasters and the hard bot's decisions, and shows how well chances come true. Fails if a decision is too
// slow.
#include <ctime>
#include <string_view>

#include <fmt/core.h>

#include <serpentine/analysis/generator.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "analysis/calibration.hpp"

namespace serpentine {
namespace {

constexpr double kLimitMilliseconds = 5;

// Processor time, since the machine may be busy with other work.
template <typename Work>
double milliseconds_for(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Board generated(int size, const RuleSet& rules) {
  return generate_board({.size = size, .rules = rules, .seed = 1}).board;
}

// Prints a line of the table, and gives the slowest decision.
double time_decisions(std::string_view what, const Board& board, const RuleSet& rules, int players) {
  std::optional<Forecaster> forecaster;
  const double making = milliseconds_for([&] { forecaster.emplace(board, rules); });
  std::vector<double> times;
  for (int seed = 0; times.size() < 5000; ++seed) {
    SeededDice dice(seed);
    for (GameState game(players); !game.over();) {
      const Offer offer = game.throw_dice(board, rules, dice);
      Choice item;
      if (offer.has_choice()) {
        times.push_back(milliseconds_for([&] { item = hard_choice(*forecaster, game, offer); }));
      }
      game.choose(board, rules, offer, item, dice);
    }
  }
  std::ranges::sort(times);
  fmt::print("{:<24}{:>8}{:>11.0f}{:>7.1f}{:>11.3f}{:>12.3f}\n", what, players, making,
             static_cast<double>(forecaster->bytes()) / 1e6, times[times.size() / 2], times.back());
  return times.back();
}

void print_calibration(std::string_view what, const Board& board, const RuleSet& rules, int players, BotLevel level,
                       int games = 100'000) {
  const Forecaster forecaster(board, rules);
  const Calibration bands = calibrate(forecaster, players, level, games, board.size() / 20);
  const Band& seventy = bands[7];
  fmt::print("{:<28}{:>8}{:>8}{:>7}{:>9.1f}{:>7.1f}{:>12.1f}\n", what, players, games, forecaster.is_exact(),
             100 * seventy.promised / seventy.forecasts, 100 * seventy.won / seventy.forecasts,
             100 * widest_gap(bands));
}

double time_all() {
  const RuleSet power = rule_preset("power");
  fmt::print("{:<24}{:>8}{:>11}{:>7}{:>11}{:>12}\n", "board", "players", "making ms", "MB", "median ms", "slowest ms");
  return std::max({time_decisions("power", built_in_board("power"), power, 2),
                   time_decisions("power", built_in_board("power"), power, 8),
                   time_decisions("400 cells", generated(400, power), power, 8),
                   time_decisions("1,000 cells", generated(1000, power), power, 8),
                   time_decisions("10,000 cells", generated(10'000, power), power, 8)});
}

void calibrate_all() {
  const Board classic = built_in_board("classic");
  const Board board = built_in_board("power");
  const RuleSet power = rule_preset("power");
  fmt::print("\n{:<28}{:>8}{:>8}{:>7}{:>9}{:>7}{:>12}\n", "game", "players", "games", "exact", "given %", "won %",
             "widest gap");
  print_calibration("classic", classic, {}, 2, BotLevel::medium);
  print_calibration("classic", classic, {}, 4, BotLevel::medium);
  print_calibration("power, hard bots", board, power, 2, BotLevel::hard);
  print_calibration("power, hard bots", board, power, 4, BotLevel::hard);
  print_calibration("power, medium bots", board, power, 2, BotLevel::medium);
  print_calibration("power, easy bots", board, power, 2, BotLevel::easy);
  for (const int players : {2, 4, 8}) {
    print_calibration("classic with bump", classic, {.bump = true}, players, BotLevel::medium, 40'000);
  }
  print_calibration("milton-bradley with bump", built_in_board("milton-bradley"), {.bump = true}, 4, BotLevel::medium,
                    40'000);
  print_calibration("1,000 cells", generated(1000, {}), {}, 2, BotLevel::medium, 20'000);
  print_calibration("10,000 cells", generated(10'000, {}), {}, 2, BotLevel::medium, 5000);
  print_calibration("1,000 cells, hard bots", generated(1000, power), power, 2, BotLevel::hard, 4000);
}

int run() {
  const double slowest = time_all();
  calibrate_all();
  fmt::print("\nThe slowest decision took {:.2f} ms, of {} allowed.\n", slowest, kLimitMilliseconds);
  return slowest < kLimitMilliseconds ? 0 : 1;
}

}  // namespace
}  // namespace serpentine

int main() {  // NOLINT(bugprone-exception-escape): a refusal should end the run with its message.
  return serpentine::run();
}
