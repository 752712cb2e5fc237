#pragma once

#include <serpentine/analysis/simulation.hpp>

// Print a table's figures for people.
namespace serpentine {

void print_table(const TableOdds& table);

// With the confidence intervals.
void print_table(const Simulation& simulation, const std::vector<BotLevel>& bots = {});

}  // namespace serpentine
