#pragma once

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>

namespace serpentine::table {

// A move lists every jump that it takes, and is stored and sent to everyone.
constexpr int kMaxChainedJumps = 100;

// Throws InvalidInput. Too slow for the event loop.
void check_fit_for_online_play(const Board& board, const RuleSet& rules);

}  // namespace serpentine::table
