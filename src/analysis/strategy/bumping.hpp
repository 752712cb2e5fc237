#pragma once

#include <vector>

#include <serpentine/analysis/forecaster.hpp>

// A lead is worth less when anyone can be sent back, by how much depends on the board. Chances worked out without
// bumping are therefore raised to a power below 1, and scaled to add up again.
namespace serpentine::strategy {

// The power under which the winners of some simulated games were likeliest.
double fit_bump_power(const Forecaster::Contents& contents);

std::vector<double> raised_to(double power, std::vector<double> chances);

}  // namespace serpentine::strategy
