#include <serpentine/analysis/traffic.hpp>

namespace serpentine {
namespace {

ByCell landings_of(const Board& board, const RuleSet& rules, const SoloGame& solo) {
  Budget budget(Effort::thorough);
  const Chain::Throwers throwers = solo.chain().throwers_in_runs(solo.runs_started(), budget);
  ByCell landings = solo.chain().filled_with(0);
  for (int cell = 0; cell < board.size(); ++cell) {
    const auto steps = solo.moves().steps_from(cell);
    const auto throws = solo.moves().throws_at(cell);
    for (std::size_t option = 0; option < steps.size(); ++option) {
      if (steps[option].lands) {
        const ByCell& movers = steps[option].cancels_at_limit ? throwers.below_limit : throwers.all;
        landings[resolve_move(board, rules, {cell}, throws[option].thrown).landed] +=
            movers[cell] * throws[option].chance;
      }
    }
  }
  return landings;
}

// Passes each jump's uses on to the jump that follows it. A chain can be as long as the board, so a jump waits for all
// that lead to it and is then handled once.
void add_chained_uses(const Board& board, const RuleSet& rules, ByCell& uses) {
  std::vector<int> waiting_for(uses.size());
  for (const Jump& jump : board.jumps()) {
    if (const Jump* next = jump_after(board, rules, jump)) {
      ++waiting_for[next->from];
    }
  }
  std::vector<const Jump*> ready;
  for (const Jump& jump : board.jumps()) {
    if (waiting_for[jump.from] == 0) {
      ready.push_back(&jump);
    }
  }
  while (!ready.empty()) {
    const Jump& jump = *ready.back();
    ready.pop_back();
    if (const Jump* next = jump_after(board, rules, jump)) {
      uses[next->from] += uses[jump.from];
      if (--waiting_for[next->from] == 0) {
        ready.push_back(next);
      }
    }
  }
}

}  // namespace

Traffic traffic_of(const Board& board, const RuleSet& rules, const SoloGame& solo) {
  const ByCell landings = landings_of(board, rules, solo);
  Traffic traffic{.visits = landings, .jump_uses = landings};
  add_chained_uses(board, rules, traffic.jump_uses);
  for (const Jump& jump : board.jumps()) {
    traffic.visits[jump.to] += traffic.jump_uses[jump.from];
  }
  return traffic;
}

}  // namespace serpentine
