#include <utility>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/board_contents.hpp>

namespace serpentine {
namespace {

bool same_jump(const Jump* left, const Jump* right) {
  return left != nullptr && right != nullptr ? *left == *right : left == right;
}

bool same_effect(const CellEffect* left, const CellEffect* right) {
  return left != nullptr && right != nullptr ? left->name() == right->name() : left == right;
}

}  // namespace

Board::Board() : Board(BoardBuilder().build()) {}

Board::Board(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

const std::string& Board::name() const {
  return contents_->name;
}

int Board::size() const {
  return contents_->size;
}

int Board::columns() const {
  return contents_->columns;
}

Numbering Board::numbering() const {
  return contents_->numbering;
}

const std::vector<Jump>& Board::jumps() const {
  return contents_->jumps;
}

const std::map<int, std::string>& Board::labels() const {
  return contents_->labels;
}

const Jump* Board::jump_from(int cell) const {
  const int index = contents_->cells.at(cell).jump;
  return index == Contents::kNone ? nullptr : &contents_->jumps[index];
}

const CellEffect* Board::effect_at(int cell) const {
  const int index = contents_->cells.at(cell).effect;
  return index == Contents::kNone ? nullptr : contents_->effects[index].get();
}

Arrival Board::arrival_from(int cell) const {
  return contents_->cells.at(cell).arrival;
}

int Board::resting_cell(int cell, bool chain_jumps) const {
  if (chain_jumps) {
    return contents_->cells.at(cell).chain_end;
  }
  const Jump* jump = jump_from(cell);
  return jump == nullptr ? cell : jump->to;
}

bool Board::operator==(const Board& other) const {
  if (contents_ == other.contents_) {
    return true;
  }
  if (name() != other.name() || size() != other.size() || columns() != other.columns() ||
      numbering() != other.numbering() || labels() != other.labels()) {
    return false;
  }
  for (int cell = 1; cell < size(); ++cell) {
    if (!same_jump(jump_from(cell), other.jump_from(cell)) || !same_effect(effect_at(cell), other.effect_at(cell)) ||
        arrival_from(cell) != other.arrival_from(cell)) {
      return false;
    }
  }
  return true;
}

}  // namespace serpentine
