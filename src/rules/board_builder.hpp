#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <serpentine/rules/board.hpp>

namespace serpentine {

constexpr std::size_t kMaxBoardNameCharacters = 80;
constexpr std::size_t kMaxLabelCharacters = 40;

// Collects the parts of a board in any order. Nothing is checked before build().
class BoardBuilder {
 public:
  BoardBuilder& name(std::string name);
  BoardBuilder& size(int cells);       // 100 unless set.
  BoardBuilder& columns(int columns);  // Unless set, enough to make the picture about square.
  BoardBuilder& numbering(Numbering numbering);

  BoardBuilder& ladder(int from, int to);
  BoardBuilder& snake(int from, int to);
  BoardBuilder& portal(int one_end, int other_end);

  // A one-way jump of any kind but "portal". A kind of your own may go up or down.
  BoardBuilder& jump(Jump jump, Arrival arrival = Arrival::continues);

  BoardBuilder& special_cell(int cell, std::shared_ptr<const CellEffect> effect);

  // A short text on any cell from 1 to the last. An empty text is no label.
  BoardBuilder& label(int cell, std::string text);

  // Throws InvalidInput, naming the cause. Where a cell or jump is at fault, it is a BoardError.
  Board build() const;

 private:
  struct Link {
    Jump jump;
    Arrival arrival;
    bool two_way;
  };

  std::string name_;
  int size_ = 100;
  std::optional<int> columns_;
  Numbering numbering_ = Numbering::zigzag;
  std::vector<Link> links_;
  std::vector<std::pair<int, std::shared_ptr<const CellEffect>>> special_cells_;
  std::vector<std::pair<int, std::string>> labels_;
};

// Throws BoardError unless both ends of every jump lie in 2..N-1, and only portals end where a jump starts.
void check_strict(const Board& board);

}  // namespace serpentine
