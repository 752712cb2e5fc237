#pragma once

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/analysis/budget.hpp>

namespace serpentine {

// Fills in `turns_added`, for the most used jumps first and until the budget is spent, with notes on those left empty.
void add_jump_worths(Analysis& analysis, const Board& board, const RuleSet& rules, Budget budget);

}  // namespace serpentine
