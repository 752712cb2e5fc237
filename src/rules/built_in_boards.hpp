#pragma once

#include <string_view>
#include <vector>

#include <serpentine/rules/board.hpp>

namespace serpentine {

// "classic" comes first.
std::vector<std::string_view> built_in_board_names();

// Throws InvalidInput, listing the names, if there is no such board.
Board built_in_board(std::string_view name);

}  // namespace serpentine
