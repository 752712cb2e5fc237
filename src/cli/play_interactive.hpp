#pragma once

#include <string>
#include <vector>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>

namespace serpentine {

// Plays one command a line from standard input, until the players quit or the input ends.
void play_interactive(const Board& board, const RuleSet& rules, const std::vector<std::string>& names);

}  // namespace serpentine
