#pragma once

#include <string>

#include <serpentine/rules/board.hpp>

namespace serpentine {

// A picture to print and play on. It fits an A4 or a Letter page, and has no scripts, styles or links to other files.
std::string to_svg(const Board& board);

}  // namespace serpentine
