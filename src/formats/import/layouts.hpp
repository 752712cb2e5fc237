#pragma once

#include <string_view>

#include <serpentine/formats/import/draft.hpp>
#include <serpentine/formats/import/rows.hpp>

namespace serpentine::importing {

// A board's own JSON, or JSON that has its jumps as maps or lists.
bool is_json(std::string_view text);
Board read_json_layout(std::string_view text, Notes& notes);

// As in programming exercises: a count and that many pairs, twice, and perhaps the players.
bool is_counted_layout(const Sheet& sheet);
void read_counted_layout(const Sheet& sheet, Draft& draft);

// A jump to a row, with or without a header.
void read_list_layout(const Sheet& sheet, Draft& draft);

}  // namespace serpentine::importing
