#pragma once

#include <serpentine/analysis/solo_game.hpp>

namespace serpentine {

// Mean counts for one solo game.
struct Traffic {
  ByCell visits;     // Landings, and arrivals by a jump.
  ByCell jump_uses;  // Of the jump that starts there.
};

Traffic traffic_of(const Board& board, const RuleSet& rules, const SoloGame& solo);

}  // namespace serpentine
