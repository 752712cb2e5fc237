#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <serpentine/formats/import/rows.hpp>

namespace serpentine::importing {

// The two columns that hold a jump. A sheet may have a pair for each kind, side by side.
struct JumpColumns {
  std::optional<std::size_t> start;
  std::optional<std::size_t> end;
  bool is_by_height = false;  // They are "bottom" and "top", which a snake takes the other way round.
};

struct Header {
  // Empty unless the row names a start or end column. Throws InvalidInput if it names only one, or one twice.
  // The row `above`, which may be null, gives the columns their kinds if it is a row of headings.
  static std::optional<Header> named_by(const Row& row, const Row* above);

  std::map<std::string_view, JumpColumns> jumps;  // By the kind in their names, which may be empty.
  std::optional<std::size_t> kind;
  std::optional<std::size_t> value;
  std::vector<std::string> names;  // Of every column.
  bool is_spaced = false;          // Spaces or arrows stand between the columns, not the sheet's separator.

  bool uses(std::size_t column) const;
};

// Whether Header::named_by() would give a header or refuse one.
bool is_header(const Row& row);

// "Ladders,,Snakes,": several kinds, each over its own columns.
bool is_row_of_headings(const Row& row);

// The words of a row, each as a field.
Row split_at_spaces(const Row& row);

}  // namespace serpentine::importing
