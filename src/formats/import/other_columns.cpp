#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/other_columns.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/formats/import/vocabulary.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {

OtherColumns::OtherColumns(const Header& header) : columns_(kMaxFields) {
  for (std::size_t index = 0; index < header.names.size(); ++index) {
    const Mentions said(header.names[index]);
    columns_[index] = {.name = header.names[index],
                       .is_other = !header.uses(index),
                       .suggests_cells = said.suggests_cells(),
                       .marks_portals = said.only_kind() == kPortal};
  }
}

void OtherColumns::check_numbers(const Row& row) const {
  for (std::size_t index = 0; index < row.fields.size(); ++index) {
    const Column& column = columns_[index];
    if (!column.is_other || meant_by(row.fields[index]).find_first_of("0123456789") == std::string::npos) {
      continue;
    }
    // A first column without a name is the row numbers that some programs add.
    if (column.name.empty() && index > 0) {
      throw InvalidInput(quote(row.fields[index]) + " is in a column that the header does not name");
    }
    // "Snake 2" in the column "Snake" is a name.
    if (column.suggests_cells && Mentions(row.fields[index]).kinds.empty()) {
      throw InvalidInput(quote(row.fields[index]) + " might be part of a jump, but its column " + quote(column.name) +
                         " is not understood; give it a name such as \"Snake start\", or remove it");
    }
  }
}

std::string_view OtherColumns::take_kind(const Row& row) {
  for (std::size_t index = 0; index < row.fields.size(); ++index) {
    const Mentions said(columns_[index].is_other ? meant_by(row.fields[index]) : "");
    if (said.words == 1 && !said.only_kind().empty()) {
      columns_[index].gave_kind = true;
      return said.only_kind();
    }
  }
  return {};
}

void OtherColumns::check_remarks(const Row& row, const Jump& jump) const {
  for (std::size_t index = 0; index < row.fields.size(); ++index) {
    const Column& column = columns_[index];
    const std::string remark = column.is_other ? meant_by(row.fields[index]) : "";
    const Mentions said(remark);
    // "Big snake" says what the jump is, and "just before the big snake" does not.
    std::string_view kind = said.words <= 2 || said.only_kind() == kPortal ? said.only_kind() : "";
    kind = kind.empty() ? jump_kind_named(remark) : kind;
    if (column.marks_portals && !remark.empty() && !is_one_of(remark, "no n false -")) {
      kind = kPortal;
    }
    if (!kind.empty() && kind != jump.kind) {
      throw InvalidInput(quote(row.fields[index]) + " leaves it unclear whether this is a " + jump.kind + " or a " +
                         std::string(kind) + "; say which in a column named kind");
    }
  }
}

void OtherColumns::note_ignored(Notes& notes) const {
  for (const Column& column : columns_) {
    if (column.is_other && !column.gave_kind && !column.name.empty()) {
      notes.add("Ignored the column " + quote(column.name) + ".");
    }
  }
}

}  // namespace serpentine::importing
