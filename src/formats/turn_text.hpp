#pragma once

#include <string>
#include <vector>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/offer.hpp>
#include <serpentine/rules/rule_set.hpp>
#include <serpentine/rules/turn_result.hpp>

namespace serpentine {

// "Ann rolled 6: 12 -> 5 (snake 18->5) [extra turn]". `names` and `positions_before` are by seat; the names are written
// as they are given.
std::string turn_line(const Board& board, const RuleSet& rules, const std::vector<std::string>& names,
                      const std::vector<int>& positions_before, const TurnResult& turn);

// "nudge up: to 14 (ladder 4->14)".
std::string option_line(const Option& option);

}  // namespace serpentine
