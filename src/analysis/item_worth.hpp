#pragma once

#include <serpentine/analysis/analysis.hpp>

namespace serpentine {

// The rules must have power-ups. Empty if the board is too large or too slow for figures that can be trusted.
std::optional<PowerUpAnalysis> analyze_power_ups(const Board& board, const RuleSet& rules);

}  // namespace serpentine
