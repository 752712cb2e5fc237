#include <algorithm>

#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/board_contents.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

using Contents = Board::Contents;

std::string span_of(int lowest, int highest) {
  return std::to_string(lowest) + ".." + std::to_string(highest);
}

void check_within(const std::string& what, int value, int lowest, int highest) {
  if (value < lowest || value > highest) {
    throw InvalidInput(what + " " + std::to_string(value) + " is outside " + span_of(lowest, highest));
  }
}

bool is_plain_text(const std::string& text, std::size_t max_characters) {
  return escape(text, max_characters) == text;
}

std::string must_be_plain_text(std::size_t max_characters) {
  return " must be at most " + std::to_string(max_characters) +
         " characters of UTF-8 text, without control characters or direction overrides";
}

void check_name(const std::string& what, const std::string& name) {
  if (!is_plain_text(name, kMaxBoardNameCharacters)) {
    throw InvalidInput(what + " " + quote(name) + must_be_plain_text(kMaxBoardNameCharacters));
  }
}

[[noreturn]] void refuse_jump(const Jump& jump, const std::string& fault) {
  throw BoardError(to_string(jump) + " " + fault,
                   jump.from == jump.to ? std::vector{jump.from} : std::vector{jump.from, jump.to});
}

int square_columns(int size) {
  int columns = 1;
  while (columns * columns < size) {
    ++columns;
  }
  return columns;
}

void check_direction(const Jump& jump) {
  if (jump.kind == kLadder && jump.to <= jump.from) {
    refuse_jump(jump, "does not go up");
  }
  if (jump.kind == kSnake && jump.to >= jump.from) {
    refuse_jump(jump, "does not go down");
  }
  if (jump.to == jump.from) {
    refuse_jump(jump, "joins a cell to itself");
  }
}

void add_jump(Contents& board, const Jump& jump, Arrival arrival) {
  check_name("the kind of jump", jump.kind);
  check_direction(jump);
  if (jump.from < 1 || jump.from >= board.size) {
    refuse_jump(jump, "starts outside " + span_of(1, board.size - 1));
  }
  // A portal's far end starts a jump too.
  const int highest_end = jump.kind == kPortal ? board.size - 1 : board.size;
  if (jump.to < 1 || jump.to > highest_end) {
    refuse_jump(jump, "ends outside " + span_of(1, highest_end));
  }
  Contents::Cell& start = board.cells[jump.from];
  if (start.jump != Contents::kNone) {
    const std::string both = to_string(board.jumps[start.jump]) + " and " + to_string(jump);
    throw BoardError(both + " both start on cell " + std::to_string(jump.from), {jump.from});
  }
  start.jump = static_cast<int>(board.jumps.size());
  start.arrival = arrival;
  board.jumps.push_back(jump);
}

void add_effect(Contents& board, int cell, const std::shared_ptr<const CellEffect>& effect) {
  const std::string what = "special cell " + std::to_string(cell);
  if (cell < 1 || cell >= board.size) {
    throw BoardError(what + " is outside " + span_of(1, board.size - 1), {cell});
  }
  Contents::Cell& target = board.cells[cell];
  if (effect == nullptr) {
    throw BoardError(what + " has no effect", {cell});
  }
  if (target.jump != Contents::kNone) {
    throw BoardError(what + " is the start of " + to_string(board.jumps[target.jump]), {cell});
  }
  if (target.effect != Contents::kNone) {
    throw BoardError(what + " is given twice", {cell});
  }
  target.effect = static_cast<int>(board.effects.size());
  board.effects.push_back(effect);
}

void add_label(Contents& board, int cell, const std::string& text) {
  const std::string what = "the label " + quote(text) + " on cell " + std::to_string(cell);
  if (cell < 1 || cell > board.size) {
    throw BoardError(what + " is outside " + span_of(1, board.size), {cell});
  }
  if (!is_plain_text(text, kMaxLabelCharacters)) {
    throw BoardError(what + must_be_plain_text(kMaxLabelCharacters), {cell});
  }
  if (!text.empty() && !board.labels.emplace(cell, text).second) {
    throw BoardError("cell " + std::to_string(cell) + " has two labels", {cell});
  }
}

[[noreturn]] void refuse_cycle(const Contents& board, int first_cell) {
  std::string loop;
  std::vector<int> cells;
  int cell = first_cell;
  do {
    const Jump& jump = board.jumps[board.cells[cell].jump];
    loop += (loop.empty() ? "" : ", ") + to_string(jump);
    cells.push_back(cell);
    cell = jump.to;
  } while (cell != first_cell);
  throw BoardError("these jumps form a cycle: " + loop, std::move(cells));
}

// A depth-first search, which is a walk since a cell starts at most one jump. It finds cycles on the way.
void resolve_chain(Contents& board, int cell) {
  constexpr int kOnPath = -2;
  std::vector<int> path;
  while (board.cells[cell].chain_end == Contents::kNone) {
    Contents::Cell& here = board.cells[cell];
    if (here.jump == Contents::kNone) {
      here.chain_end = cell;
    } else if (here.arrival == Arrival::stops) {
      here.chain_end = board.jumps[here.jump].to;
    } else {
      here.chain_end = kOnPath;
      path.push_back(cell);
      cell = board.jumps[here.jump].to;
    }
  }
  if (board.cells[cell].chain_end == kOnPath) {
    refuse_cycle(board, cell);
  }
  for (const int passed : path) {
    board.cells[passed].chain_end = board.cells[cell].chain_end;
  }
}

}  // namespace

BoardBuilder& BoardBuilder::name(std::string name) {
  name_ = std::move(name);
  return *this;
}

BoardBuilder& BoardBuilder::size(int cells) {
  size_ = cells;
  return *this;
}

BoardBuilder& BoardBuilder::columns(int columns) {
  columns_ = columns;
  return *this;
}

BoardBuilder& BoardBuilder::numbering(Numbering numbering) {
  numbering_ = numbering;
  return *this;
}

BoardBuilder& BoardBuilder::ladder(int from, int to) {
  return jump({std::string(kLadder), from, to});
}

BoardBuilder& BoardBuilder::snake(int from, int to) {
  return jump({std::string(kSnake), from, to});
}

BoardBuilder& BoardBuilder::portal(int one_end, int other_end) {
  links_.push_back({.jump = {std::string(kPortal), one_end, other_end}, .arrival = Arrival::stops, .two_way = true});
  return *this;
}

BoardBuilder& BoardBuilder::jump(Jump jump, Arrival arrival) {
  links_.push_back({.jump = std::move(jump), .arrival = arrival, .two_way = false});
  return *this;
}

BoardBuilder& BoardBuilder::special_cell(int cell, std::shared_ptr<const CellEffect> effect) {
  special_cells_.emplace_back(cell, std::move(effect));
  return *this;
}

BoardBuilder& BoardBuilder::label(int cell, std::string text) {
  labels_.emplace_back(cell, std::move(text));
  return *this;
}

Board BoardBuilder::build() const {
  check_name("the board's name", name_);
  check_within("the board's size", size_, kMinBoardSize, kMaxBoardSize);
  Contents board{
      .name = name_, .size = size_, .columns = columns_.value_or(square_columns(size_)), .numbering = numbering_};
  check_within("the number of columns", board.columns, 1, kMaxColumns);

  board.cells.resize(size_ + 1);
  for (const auto& [jump, arrival, two_way] : links_) {
    add_jump(board, jump, arrival);
    if (two_way) {
      add_jump(board, {jump.kind, jump.to, jump.from}, arrival);
    } else if (jump.kind == kPortal) {
      refuse_jump(jump, "must work from both ends; add it with portal()");
    }
  }
  for (const auto& [cell, effect] : special_cells_) {
    add_effect(board, cell, effect);
  }
  for (const auto& [cell, text] : labels_) {
    add_label(board, cell, text);
  }
  for (int cell = 0; cell <= size_; ++cell) {
    resolve_chain(board, cell);
  }
  return Board(std::make_shared<const Contents>(std::move(board)));
}

void check_strict(const Board& board) {
  for (const Jump& jump : board.jumps()) {
    if (std::min(jump.from, jump.to) < 2 || std::max(jump.from, jump.to) >= board.size()) {
      refuse_jump(jump, "has an end outside " + span_of(2, board.size() - 1));
    }
    const Jump* next = board.jump_from(jump.to);
    if (next != nullptr && jump.kind != kPortal) {
      refuse_jump(jump, "ends on the start of " + to_string(*next));
    }
  }
}

}  // namespace serpentine
