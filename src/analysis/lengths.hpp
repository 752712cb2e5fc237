#pragma once

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/analysis/solo_game.hpp>

namespace serpentine {

// The bins cover all but a thousandth of the games.
LengthDistribution length_distribution(const SoloGame& solo, Budget& budget);

}  // namespace serpentine
