#pragma once

#include <string>

#include <serpentine/rules/board.hpp>

namespace serpentine {

// A table of kind, start, end and value, which import_board() reads back as the same board. No text in it is a
// spreadsheet formula. Throws InvalidInput for a jump of your own kind, as to_json() does.
std::string to_csv(const Board& board);

}  // namespace serpentine
