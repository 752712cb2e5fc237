#include <serpentine/formats/board_import.hpp>
#include <serpentine/formats/import/draft.hpp>
#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/layouts.hpp>
#include <serpentine/formats/import/rows.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxFileBytes = std::size_t{4} << 20;

Board read_text_layout(std::string_view text, importing::Notes& notes) {
  const importing::Sheet sheet = importing::split_rows(text, notes);
  importing::Draft draft(notes);
  if (importing::is_counted_layout(sheet)) {
    importing::read_counted_layout(sheet, draft);
  } else {
    importing::read_list_layout(sheet, draft);
  }
  return draft.build();
}

}  // namespace

ImportedBoard import_board(std::string_view file_bytes) {
  if (file_bytes.size() > kMaxFileBytes) {
    throw InvalidInput("the file is larger than the limit of 4 MiB");
  }
  importing::Notes notes;
  const std::string text = importing::decode_file(file_bytes, notes);
  const Board board =
      importing::is_json(text) ? importing::read_json_layout(text, notes) : read_text_layout(text, notes);
  return {.board = board, .notes = notes.sentences()};
}

}  // namespace serpentine
