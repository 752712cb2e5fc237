// Other programs' JSON is rewritten as a board's own, so that one reader checks both.
#include <algorithm>
#include <array>

#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/layouts.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/formats/json.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

namespace json = boost::json;

constexpr std::array kKinds{kLadder, kSnake, kPortal};

std::string key_for(std::string_view kind) {
  return std::string(kind) + "s";
}

int cell_in(const json::value& value, const std::string& what) {
  const std::string text = value.is_string() ? simplify(value.get_string()) : "";
  return is_numeral(text) ? whole_number(text, ',') : read_int(value, what);
}

Jump jump_in_object(const json::value& entry, const std::string& what, std::string_view kind) {
  const bool has_start = entry.get_object().contains("start");
  const std::string_view start = has_start ? "start" : "from";
  const std::string_view end = has_start ? "end" : "to";
  const std::string_view kind_key = entry.get_object().contains("type") ? "type" : "kind";
  const ObjectReader reader(entry, what, {start, end, kind_key});
  if (const std::optional<std::string> name = reader.text(kind_key)) {
    const std::string_view named = jump_kind_named(simplify(*name));
    if (named.empty() || (!kind.empty() && named != kind)) {
      throw InvalidInput(what + " cannot be of the kind " + quote(*name));
    }
    kind = named;
  }
  return jump_between(kind, cell_in(reader.require(start), reader.describe(start)),
                      cell_in(reader.require(end), reader.describe(end)));
}

// From {"4": 14}, [[4, 14]] or [{"from": 4, "to": 14}].
void read_jumps(const json::value& value, const std::string& what, std::string_view kind, std::vector<Jump>& jumps) {
  if (value.is_object()) {
    for (const auto& member : value.get_object()) {
      const int from = whole_number(simplify(member.key()), ',');
      jumps.push_back(
          jump_between(kind, from, cell_in(member.value(), "the end of the jump from " + std::to_string(from))));
    }
    return;
  }
  int number = 0;
  for (const json::value& entry : read_list(value, what)) {
    const std::string entry_name = "entry " + std::to_string(++number) + " of " + what;
    if (entry.is_object()) {
      jumps.push_back(jump_in_object(entry, entry_name, kind));
    } else if (entry.is_array() && entry.get_array().size() == 2) {
      jumps.push_back(jump_between(kind, cell_in(entry.at(0), entry_name), cell_in(entry.at(1), entry_name)));
    } else {
      throw InvalidInput(entry_name + " must be a pair of cells, [start, end]");
    }
  }
}

bool is_bare_jumps(const json::value& value) {
  const auto is_cell = [](const json::key_value_pair& member) { return is_numeral(simplify(member.key())); };
  const json::object* map = value.if_object();
  return value.is_array() || (map != nullptr && !map->empty() && std::ranges::all_of(*map, is_cell));
}

bool has_foreign_jumps(const json::value& value) {
  return value.is_object() && std::ranges::any_of(kKinds, [&](std::string_view kind) {
           const json::value* list = value.get_object().if_contains(key_for(kind));
           return list != nullptr &&
                  (list->is_object() ||
                   (list->is_array() && std::ranges::any_of(list->get_array(), &json::value::is_object)));
         });
}

Board board_with(json::object board, const std::vector<Jump>& jumps, Notes& notes) {
  int needed = 0;
  for (const std::string_view kind : kKinds) {
    board[key_for(kind)].emplace_array();
  }
  for (const Jump& jump : jumps) {
    board[key_for(jump.kind)].get_array().push_back(json::array{jump.from, jump.to});
    needed = std::max(needed, cells_needed(jump));
  }
  if (!board.contains("size")) {
    board["size"] = assume_size(needed, notes);
  }
  return board_from_json(board);
}

}  // namespace

// "[4, 14]" and "[Ladders]" are lines of text, and so is a quoted field unless it is one word and all that there is.
bool is_json(std::string_view text) {
  constexpr std::string_view kSpace = " \t\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  text = text.substr(0, text.find_last_not_of(kSpace) + 1);
  if (text.starts_with('[')) {
    const std::size_t next = text.find_first_not_of(kSpace, 1);
    return next == std::string_view::npos || std::string_view("[{]").contains(text[next]);
  }
  const bool is_name = text.starts_with('"') && text.find_first_of("\" ,>\n", 1) == text.size() - 1;
  return text.starts_with('{') || is_name;
}

Board read_json_layout(std::string_view text, Notes& notes) {
  const json::value value = parse_json(text);
  std::vector<Jump> jumps;
  if (is_bare_jumps(value)) {
    read_jumps(value, "the list", "", jumps);
    return board_with({}, jumps, notes);
  }
  if (!has_foreign_jumps(value)) {
    return board_from_json(value);
  }
  for (const std::string_view kind : kKinds) {
    if (const json::value* list = value.get_object().if_contains(key_for(kind))) {
      read_jumps(*list, quote(key_for(kind)), kind, jumps);
    }
  }
  return board_with(value.get_object(), jumps, notes);
}

}  // namespace serpentine::importing
