#pragma once

#include <span>
#include <vector>

#include <serpentine/analysis/strategy/outlook.hpp>

namespace serpentine::strategy {

// Each runner's chance of finishing before the others, if none gets in another's way. They are in order of play,
// starting with the one who holds the dice.
std::vector<double> chances_of_finishing_first(const Outlook& outlook, std::span<const Runner> runners);

}  // namespace serpentine::strategy
