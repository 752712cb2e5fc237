#include <string>

#include <fmt/core.h>

#include <serpentine/cli/table_report.hpp>
#include <serpentine/cli/words.hpp>

namespace serpentine {
namespace {

void print_mean(std::string_view name, double mean, const Interval* interval) {
  const std::string range = interval ? fmt::format("   ({:.2f} to {:.2f})", interval->low, interval->high) : "";
  fmt::print("  {:<18}{:>10.2f}{}\n", name, mean, range);
}

void print_chance(const std::string& player, double chance, const Interval* interval) {
  const std::string range =
      interval ? fmt::format("  ({:.2f}% to {:.2f}%)", 100 * interval->low, 100 * interval->high) : "";
  fmt::print("  {:<18}{:>10.2f}%{}\n", player + " wins", 100 * chance, range);
}

void print_figures(const TableOdds& table, const TableIntervals* intervals, const std::vector<BotLevel>& bots = {}) {
  print_mean("Mean rounds", table.mean_rounds, intervals ? &intervals->mean_rounds : nullptr);
  print_mean("Mean turns in all", table.mean_total_turns, intervals ? &intervals->mean_total_turns : nullptr);
  if (table.players == 1) {
    return;
  }
  for (int seat = 0; seat < table.players; ++seat) {
    const std::string player =
        bots.empty() ? fmt::format("Player {}", seat + 1) : fmt::format("{} ({})", seat + 1, to_string(bots[seat]));
    print_chance(player, table.win_probability[seat], intervals ? &intervals->win_probability[seat] : nullptr);
  }
}

}  // namespace

void print_table(const TableOdds& table) {
  fmt::print("{}, until the first finishes (exact)\n", count_of(table.players, "player"));
  print_figures(table, nullptr);
}

void print_table(const Simulation& simulation, const std::vector<BotLevel>& bots) {
  fmt::print("{}, until the first finishes ({}, {:.0f}% confidence intervals)\n",
             count_of(simulation.table.players, "player"), count_of(simulation.games, "simulated game"),
             100 * simulation.intervals.confidence);
  print_figures(simulation.table, &simulation.intervals, bots);
}

}  // namespace serpentine
