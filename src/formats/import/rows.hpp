#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <serpentine/formats/import/notes.hpp>

namespace serpentine::importing {

constexpr std::size_t kMaxFields = 100;

struct Row {
  int line = 0;
  std::string_view text;            // As written, for messages.
  std::vector<std::string> fields;  // Without their quotes. The last one is not blank.

  std::string_view field(std::size_t column) const {
    return column < fields.size() ? fields[column] : std::string_view();
  }
};

struct Sheet {
  char separator = ',';
  std::vector<Row> rows;  // None is blank.
};

// Finds the separator, and splits the text as a spreadsheet would. The text must outlive the sheet.
Sheet split_rows(std::string_view text, Notes& notes);

}  // namespace serpentine::importing
