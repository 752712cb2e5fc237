#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <serpentine/rules/board.hpp>

namespace serpentine {

struct Board::Contents {
  static constexpr int kNone = -1;

  struct Cell {
    int jump = kNone;    // Index into `jumps`.
    int effect = kNone;  // Index into `effects`.
    int chain_end = kNone;
    Arrival arrival = Arrival::continues;
  };

  std::string name;
  int size = 0;
  int columns = 0;
  Numbering numbering = Numbering::zigzag;
  std::vector<Jump> jumps;
  std::vector<std::shared_ptr<const CellEffect>> effects;
  std::map<int, std::string> labels;
  std::vector<Cell> cells;  // From 0 to `size`.
};

}  // namespace serpentine
