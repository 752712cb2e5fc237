#pragma once

#include <serpentine/cli/lineup.hpp>

namespace serpentine {

// Plays one command a line from standard input, until the players quit or the input ends. Seat 0 must be a person's.
void play_interactive(const Board& board, const RuleSet& rules, const Lineup& lineup);

}  // namespace serpentine
