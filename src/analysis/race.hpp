#pragma once

#include <serpentine/analysis/odds.hpp>
#include <serpentine/analysis/solo_game.hpp>

namespace serpentine {

// Throws InvalidInput unless a game can have that many.
void check_players(int players);

// The table's odds when each player plays `solo` without regard to the others.
TableOdds race(const SoloGame& solo, int players, Budget& budget);

}  // namespace serpentine
