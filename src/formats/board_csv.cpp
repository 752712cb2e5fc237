#include <algorithm>

#include <serpentine/formats/board_csv.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/formula_guard.hpp>

namespace serpentine {
namespace {

std::string row(std::string_view kind, std::string_view start, std::string_view end, std::string_view value) {
  return std::string(kind).append(",").append(start).append(",").append(end).append(",").append(value).append("\r\n");
}

std::string jump_rows(std::string_view kind, const boost::json::value& pairs) {
  std::string rows;
  for (const boost::json::value& pair : pairs.as_array()) {
    rows += row(kind, std::to_string(pair.at(0).as_int64()), std::to_string(pair.at(1).as_int64()), "");
  }
  return rows;
}

}  // namespace

// Goes by way of the JSON, so that both list the same parts under the same names.
std::string to_csv(const Board& board) {
  const boost::json::object written = to_json(board);
  std::string csv = row("kind", "start", "end", "value");
  if (!board.name().empty()) {
    csv += row("name", "", "", csv_text_field(board.name()));
  }
  csv += row("size", "", "", std::to_string(board.size()));
  csv += row("columns", "", "", std::to_string(board.columns()));
  csv += row("numbering", "", "", written.at("numbering").as_string());
  csv += jump_rows(kLadder, written.at("ladders"));
  csv += jump_rows(kSnake, written.at("snakes"));
  csv += jump_rows(kPortal, written.at("portals"));
  for (const auto& special : written.at("cells").as_object()) {
    csv += row(special.value().as_string(), special.key(), "", "");
  }
  for (const auto& [cell, text] : board.labels()) {
    csv += row("label", std::to_string(cell), "", csv_text_field(text));
  }
  // Without a byte order mark, Excel reads UTF-8 as the system's own code page.
  const bool is_ascii = std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; });
  return is_ascii ? csv : "\xEF\xBB\xBF" + csv;
}

}  // namespace serpentine
