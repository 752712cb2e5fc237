#pragma once

#include <serpentine/rules/board.hpp>

namespace serpentine {

// Where a cell stands in a picture of the board, counted from 0 at the bottom left.
struct GridPlace {
  int column = 0;
  int row = 0;

  bool operator==(const GridPlace&) const = default;
};

inline GridPlace place_of(const Board& board, int cell) {
  const int row = (cell - 1) / board.columns();
  const int along = (cell - 1) % board.columns();
  const bool is_reversed = board.numbering() == Numbering::zigzag && row % 2 == 1;
  return {.column = is_reversed ? board.columns() - 1 - along : along, .row = row};
}

inline int row_count(const Board& board) {
  return place_of(board, board.size()).row + 1;
}

}  // namespace serpentine
