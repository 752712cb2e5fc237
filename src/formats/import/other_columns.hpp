#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <serpentine/formats/import/header.hpp>
#include <serpentine/rules/jump.hpp>

namespace serpentine::importing {

// Watches the columns that a header has no use for, so that no jump or kind is lost in them.
class OtherColumns {
 public:
  explicit OtherColumns(const Header& header);

  // Throws InvalidInput for a number that might be a jump's cell.
  void check_numbers(const Row& row) const;

  // The kind that stands alone in one of them, as "portal" or "Snake 2" does. Otherwise empty.
  std::string_view take_kind(const Row& row);

  // Throws InvalidInput for a remark, such as "magic portal", by which the jump might be of another kind.
  void check_remarks(const Row& row, const Jump& jump) const;

  // Of the named ones from which nothing was taken.
  void note_ignored(Notes& notes) const;

 private:
  struct Column {
    std::string name;
    bool is_other = true;
    bool suggests_cells = false;
    bool marks_portals = false;  // "Two-way?"
    bool gave_kind = false;
  };

  std::vector<Column> columns_;  // As many as a row can have.
};

}  // namespace serpentine::importing
