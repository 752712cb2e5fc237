#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <serpentine/cli/analyze.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/number_option.hpp>
#include <serpentine/cli/table_report.hpp>
#include <serpentine/formats/analysis_json.hpp>

namespace serpentine {
namespace {

// What fits a screen. The JSON has everything.
constexpr std::size_t kChartRows = 15;
constexpr int kChartWidth = 40;
constexpr std::size_t kListedTurns = 12;
constexpr std::size_t kListedCells = 6;
constexpr std::size_t kListedJumps = 30;

void print_shortest_game(const std::vector<PlannedTurn>& turns) {
  std::vector<std::string> moves;
  for (const PlannedTurn& turn : std::span(turns).first(std::min(turns.size(), kListedTurns))) {
    moves.push_back(fmt::format("{} to {}", fmt::join(turn.faces, "+"), turn.to));
  }
  fmt::print("  {:<18}{:>10}   throwing {}{}\n", "Fewest turns", turns.size(), fmt::join(moves, ", "),
             turns.size() > kListedTurns ? ", ..." : "");
}

void print_solo(const SoloAnalysis& solo) {
  fmt::print("One token alone (exact)\n");
  fmt::print("  {:<18}{:>10.2f}   standard deviation {:.2f}\n", "Mean turns", solo.mean_turns, solo.stddev_turns);
  fmt::print("  {:<18}{:>10.2f}\n", "Mean rounds", solo.mean_rounds);
  if (solo.lengths) {
    fmt::print("  {:<18}{:>10}\n", "Median turns", solo.lengths->median_turns);
    fmt::print("  {:<18}{:>10}\n", "Likeliest turns", solo.lengths->mode_turns);
  }
  print_shortest_game(solo.shortest_game);
}

void print_lengths(const LengthDistribution& lengths) {
  const std::size_t bins_per_row = (lengths.chances.size() + kChartRows - 1) / kChartRows;
  std::vector<double> rows((lengths.chances.size() + bins_per_row - 1) / bins_per_row);
  for (std::size_t bin = 0; bin < lengths.chances.size(); ++bin) {
    rows[bin / bins_per_row] += lengths.chances[bin];
  }
  fmt::print("\nTurns that one token takes\n");
  const double tallest = std::ranges::max(rows);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::size_t first = row * bins_per_row * lengths.bin_turns + 1;
    const std::size_t last = std::min((row + 1) * bins_per_row, lengths.chances.size()) * lengths.bin_turns;
    const long width = std::lround(kChartWidth * rows[row] / tallest);
    fmt::print("  {:<18}{:>10.1f}%{}\n", first == last ? std::to_string(first) : fmt::format("{} to {}", first, last),
               100 * rows[row], width == 0 ? "" : "  " + std::string(width, '#'));
  }
  std::vector<std::string> marks;
  marks.reserve(lengths.percentiles.size());
  for (const Percentile& percentile : lengths.percentiles) {
    marks.push_back(fmt::format("{}% by {}", percentile.percent, percentile.turns));
  }
  fmt::print("  Finished: {}\n", fmt::join(marks, ", "));
}

void print_busiest_cells(const std::vector<double>& visits) {
  // Every game visits the finish once, so it is left out.
  std::vector<int> cells(visits.size() - 2);
  std::iota(cells.begin(), cells.end(), 1);
  std::ranges::sort(cells, {}, [&](int cell) { return std::pair(-visits[cell], cell); });
  fmt::print("\n{:<20}{:>10}\n", "Busiest cells", "Visits");
  for (const int cell : std::span(cells).first(kListedCells)) {
    fmt::print("  {:<18}{:>10.2f}\n", cell, visits[cell]);
  }
}

void print_jumps(std::vector<JumpAnalysis> jumps) {
  std::ranges::sort(jumps, {}, [](const JumpAnalysis& figures) {
    return std::tuple(-std::abs(figures.turns_added.value_or(0)), -figures.mean_uses, figures.jump.from);
  });
  fmt::print("\n{:<20}{:>10}{:>14}\n", "Jumps", "Uses", "Turns added");
  for (const JumpAnalysis& figures : std::span(jumps).first(std::min(jumps.size(), kListedJumps))) {
    fmt::print("  {:<18}{:>10.2f}{:>14}\n", to_string(figures.jump), figures.mean_uses,
               figures.turns_added ? fmt::format("{:+.2f}", *figures.turns_added) : "-");
  }
  if (jumps.size() > kListedJumps) {
    fmt::print("  and {} more, which --json lists\n", jumps.size() - kListedJumps);
  }
}

void print_power_ups(const PowerUpAnalysis& power_ups) {
  fmt::print("\nOne token that spends its items well (estimated)\n");
  fmt::print("  {:<18}{:>10.2f}\n", "Mean rounds", power_ups.mean_rounds);
  fmt::print("\n{:<20}{:>12}{:>24}\n", "Starting with", "Rounds saved", "Wins against no item");
  for (const ItemWorth& worth : power_ups.items) {
    fmt::print("  {:<18}{:>12.2f}{:>23.1f}%\n", worth.item, worth.rounds_saved, 100 * worth.win_probability);
  }
}

void print_report(const Analysis& analysis) {
  print_solo(analysis.solo);
  if (analysis.simulation) {
    fmt::print("\n");
    print_table(*analysis.simulation);
  } else if (analysis.table && analysis.table->players > 1) {
    fmt::print("\n");
    print_table(*analysis.table);
  }
  if (analysis.power_ups) {
    print_power_ups(*analysis.power_ups);
  }
  if (analysis.solo.lengths) {
    print_lengths(*analysis.solo.lengths);
  }
  print_busiest_cells(analysis.visits);
  if (!analysis.jumps.empty()) {
    print_jumps(analysis.jumps);
  }
  for (const std::string& note : analysis.notes) {
    fmt::print("\n{}\n", note);
  }
}

}  // namespace

int run_analyze(const AnalyzeOptions& options) {
  const int players = number_option<int>("--players", options.players);
  const Board board = load_board(options.board);
  const Analysis analysis =
      analyze(board, load_rules(options.rules), {.players = players, .every_jump = options.every_jump});
  if (options.json) {
    fmt::print("{}\n", boost::json::serialize(to_json(analysis)));
  } else {
    print_report(analysis);
  }
  return kExitDone;
}

}  // namespace serpentine
