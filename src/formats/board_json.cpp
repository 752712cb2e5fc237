#include <array>
#include <charconv>
#include <string>
#include <utility>

#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

constexpr std::array<std::string_view, 2> kNumberingNames{"zigzag", "rows"};

using AddJump = BoardBuilder& (BoardBuilder::*)(int, int);

void read_jumps(const ObjectReader& reader, std::string_view key, AddJump add, BoardBuilder& builder) {
  const json::value* list = reader.find(key);
  if (list == nullptr) {
    return;
  }
  int entry = 0;
  for (const json::value& pair : read_list(*list, reader.describe(key))) {
    ++entry;
    const std::string what = "entry " + std::to_string(entry) + " of \"" + std::string(key) + '"';
    if (!pair.is_array() || pair.get_array().size() != 2) {
      throw InvalidInput(what + " must be a pair of cells, [start, end]");
    }
    const std::vector<int> ends = read_ints(pair, what);
    (builder.*add)(ends[0], ends[1]);
  }
}

int cell_named(std::string_view key, std::string_view object_name) {
  int cell = 0;
  const auto [end, error] = std::from_chars(key.begin(), key.end(), cell);
  if (error != std::errc() || end != key.end()) {
    throw InvalidInput("the key " + quote(key) + " in " + quote(object_name) + " must be the number of a cell");
  }
  return cell;
}

void read_special_cells(const json::value& cells, BoardBuilder& builder) {
  if (!cells.is_object()) {
    throw InvalidInput(R"("cells" in the board must be an object like {"33": "skip_turn"})");
  }
  for (const auto& member : cells.get_object()) {
    const int cell = cell_named(member.key(), "cells");
    const std::string what = "cell " + std::to_string(cell);
    const std::string effect = read_text(member.value(), "the effect of " + what);
    try {
      builder.special_cell(cell, built_in_effect(effect));
    } catch (const InvalidInput& refusal) {
      throw BoardError(what + ": " + refusal.what(), {cell});
    }
  }
}

void read_labels(const json::value& labels, BoardBuilder& builder) {
  if (!labels.is_object()) {
    throw InvalidInput(R"("labels" in the board must be an object like {"12": "3 x 4"})");
  }
  for (const auto& member : labels.get_object()) {
    const int cell = cell_named(member.key(), "labels");
    builder.label(cell, read_text(member.value(), "the label of cell " + std::to_string(cell)));
  }
}

json::array pairs_of(const Board& board, std::string_view kind) {
  json::array pairs;
  bool is_way_back = false;
  for (const Jump& jump : board.jumps()) {
    if (jump.kind != kind) {
      continue;
    }
    if (!is_way_back) {
      pairs.push_back(json::array{jump.from, jump.to});
    }
    is_way_back = kind == kPortal && !is_way_back;
  }
  return pairs;
}

json::object special_cells_of(const Board& board) {
  json::object cells;
  for (int cell = 1; cell < board.size(); ++cell) {
    if (const CellEffect* effect = board.effect_at(cell)) {
      cells[std::to_string(cell)] = effect->name();
    }
  }
  return cells;
}

json::object labels_of(const Board& board) {
  json::object labels;
  for (const auto& [cell, text] : board.labels()) {
    labels[std::to_string(cell)] = text;
  }
  return labels;
}

void check_writable(const Board& board) {
  for (const Jump& jump : board.jumps()) {
    const bool is_snake_or_ladder = jump.kind == kSnake || jump.kind == kLadder;
    if (jump.kind != kPortal && !(is_snake_or_ladder && board.arrival_from(jump.from) == Arrival::continues)) {
      throw InvalidInput("a board's JSON has no place for the custom jump " + to_string(jump));
    }
  }
}

}  // namespace

Board board_from_json(const json::value& value) {
  if (value.is_string()) {
    return built_in_board(value.get_string());
  }
  const ObjectReader reader(
      value, "the board",
      {"format", "name", "size", "columns", "numbering", "ladders", "snakes", "portals", "cells", "labels"});
  reader.check_format();
  BoardBuilder builder;
  builder.name(reader.text("name").value_or(""));
  if (const auto size = reader.integer("size", kMinBoardSize, kMaxBoardSize)) {
    builder.size(static_cast<int>(*size));
  }
  if (const auto columns = reader.integer("columns", 1, kMaxColumns)) {
    builder.columns(static_cast<int>(*columns));
  }
  if (const auto numbering = reader.choice<Numbering>("numbering", kNumberingNames)) {
    builder.numbering(*numbering);
  }
  read_jumps(reader, "ladders", &BoardBuilder::ladder, builder);
  read_jumps(reader, "snakes", &BoardBuilder::snake, builder);
  read_jumps(reader, "portals", &BoardBuilder::portal, builder);
  if (const json::value* cells = reader.find("cells")) {
    read_special_cells(*cells, builder);
  }
  if (const json::value* labels = reader.find("labels")) {
    read_labels(*labels, builder);
  }
  return builder.build();
}

json::object to_json(const Board& board) {
  check_writable(board);
  json::object object{
      {"format", kFormatVersion},
      {"name", board.name()},
      {"size", board.size()},
      {"columns", board.columns()},
      {"numbering", kNumberingNames[std::to_underlying(board.numbering())]},
      {"ladders", pairs_of(board, kLadder)},
      {"snakes", pairs_of(board, kSnake)},
      {"portals", pairs_of(board, kPortal)},
      {"cells", special_cells_of(board)},
  };
  if (!board.labels().empty()) {
    object["labels"] = labels_of(board);
  }
  return object;
}

}  // namespace serpentine
