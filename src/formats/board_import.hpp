#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <serpentine/rules/board.hpp>

namespace serpentine {

struct ImportedBoard {
  Board board;
  std::vector<std::string> notes;  // What was skipped or assumed, in sentences that are safe to show.
};

// Reads a board from up to 4 MiB of JSON, CSV, TSV or lines of text, telling the layout and encoding from the bytes.
// Throws InvalidInput with the line and the cause; where cells are at fault, it is a BoardError.
ImportedBoard import_board(std::string_view file_bytes);

}  // namespace serpentine
