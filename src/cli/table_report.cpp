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

void print_chance(int seat, double chance, const Interval* interval) {
  const std::string range =
      interval ? fmt::format("  ({:.2f}% to {:.2f}%)", 100 * interval->low, 100 * interval->high) : "";
  fmt::print("  {:<18}{:>10.2f}%{}\n", fmt::format("Player {} wins", seat + 1), 100 * chance, range);
}

void print_figures(const TableOdds& table, const TableIntervals* intervals) {
  print_mean("Mean rounds", table.mean_rounds, intervals ? &intervals->mean_rounds : nullptr);
  print_mean("Mean turns in all", table.mean_total_turns, intervals ? &intervals->mean_total_turns : nullptr);
  if (table.players == 1) {
    return;
  }
  for (int seat = 0; seat < table.players; ++seat) {
    print_chance(seat, table.win_probability[seat], intervals ? &intervals->win_probability[seat] : nullptr);
  }
}

}  // namespace

void print_table(const TableOdds& table) {
  fmt::print("{}, until the first finishes (exact)\n", count_of(table.players, "player"));
  print_figures(table, nullptr);
}

void print_table(const Simulation& simulation) {
  fmt::print("{}, until the first finishes ({}, {:.0f}% confidence intervals)\n",
             count_of(simulation.table.players, "player"), count_of(simulation.games, "simulated game"),
             100 * simulation.intervals.confidence);
  print_figures(simulation.table, &simulation.intervals);
}

}  // namespace serpentine
