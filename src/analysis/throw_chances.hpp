#pragma once

#include <vector>

#include <serpentine/rules/move.hpp>

namespace serpentine {

struct ThrowChance {
  Throw thrown;
  double chance = 0;
};

// Every distinct throw of `count` such dice with its chance, without listing up to 100^6 combinations of faces.
std::vector<ThrowChance> throw_chances(const DiceSpec& spec, int count);

// Faces of `count` such dice that make `thrown`, which must be one of those throws.
std::vector<int> faces_for(const DiceSpec& spec, int count, Throw thrown);

}  // namespace serpentine
