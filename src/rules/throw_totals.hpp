#pragma once

#include <vector>

#include <serpentine/rules/move.hpp>

namespace serpentine {

// Every distinct throw that `count` such dice can give, without listing up to 100^6 combinations of faces.
std::vector<Throw> possible_throws(const DiceSpec& spec, int count);

}  // namespace serpentine
