#include <fmt/core.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/playability.hpp>
#include <serpentine/table/online_boards.hpp>

namespace serpentine::table {

void check_fit_for_online_play(const Board& board, const RuleSet& rules) {
  check_playable(board, rules);
  for (const Jump& first : rules.chain_jumps ? board.jumps() : std::vector<Jump>{}) {
    int length = 0;
    for (const Jump* jump = &first; jump != nullptr; jump = board.jump_from(jump->to)) {
      if (++length > kMaxChainedJumps) {
        throw InvalidInput(fmt::format("{} begins a chain of more than {} jumps, the most for an online game",
                                       to_string(first), kMaxChainedJumps));
      }
      if (board.arrival_from(jump->from) == Arrival::stops) {
        break;
      }
    }
  }
}

}  // namespace serpentine::table
