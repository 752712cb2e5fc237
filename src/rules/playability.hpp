#pragma once

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>

namespace serpentine {

// Throws InvalidInput if check_rules() does, and BoardError if a token can get to a cell from which it can never
// finish. The answer is exact: possible is possible, however unlikely.
void check_playable(const Board& board, const RuleSet& rules);

}  // namespace serpentine
