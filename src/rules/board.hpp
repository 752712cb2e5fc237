#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <serpentine/rules/cell_effect.hpp>
#include <serpentine/rules/jump.hpp>

namespace serpentine {

constexpr int kMinBoardSize = 10;
constexpr int kMaxBoardSize = 10'000;
constexpr int kMaxColumns = 100;

// How a picture lays out the cells: every other row reversed, or all from left to right.
enum class Numbering { zigzag, rows };

// A checked board that never changes. Copies share their contents, also between threads. BoardBuilder makes one.
class Board {
 public:
  // 100 cells with nothing on them.
  Board();

  // There is no move, which would leave a board without contents.
  Board(const Board&) = default;
  Board& operator=(const Board&) = default;

  const std::string& name() const;
  int size() const;
  int columns() const;
  Numbering numbering() const;

  // In the order in which they were added. A portal is two jumps, one after the other.
  const std::vector<Jump>& jumps() const;

  // The texts on the cells that have one. They are for the picture only.
  const std::map<int, std::string>& labels() const;

  // These take a cell in 0..size(), and give null where there is nothing.
  const Jump* jump_from(int cell) const;
  const CellEffect* effect_at(int cell) const;

  // How a token arrives by the jump that starts on `cell`.
  Arrival arrival_from(int cell) const;

  // Where a token that lands on `cell` comes to rest, in constant time.
  int resting_cell(int cell, bool chain_jumps) const;

  // The order in which jumps were added makes no difference.
  bool operator==(const Board& other) const;

  struct Contents;

 private:
  friend class BoardBuilder;
  explicit Board(std::shared_ptr<const Contents> contents);

  std::shared_ptr<const Contents> contents_;
};

}  // namespace serpentine
