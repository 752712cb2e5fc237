#include <serpentine/formats/board_csv.hpp>
#include <serpentine/formats/board_import.hpp>
#include <serpentine/formats/board_svg.hpp>
#include <serpentine/rules/board_builder.hpp>

#include "fuzzing.hpp"

namespace serpentine {
namespace {

constexpr int kMaxDrawnCells = 30;  // Larger pictures would take nearly all of the run's time.

void check_exports(const Board& board) {
  const ImportedBoard again = import_board(to_csv(board));
  require(again.board == board && again.notes.empty(), "a board's CSV reads back the same");
  if (board.size() <= kMaxDrawnCells) {
    require(!to_svg(board).contains("<script"), "a user's text stays text");
  }
}

}  // namespace
}  // namespace serpentine

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace serpentine;
  const std::string text(as_text(data, size));
  if (const auto imported = unless_refused([&] { return import_board(text); })) {
    for (const std::string& note : imported->notes) {
      require_safe_to_show(note);
    }
    check_exports(imported->board);
  }
  if (const auto board = unless_refused([&] { return BoardBuilder().size(10).name(text).label(1, text).build(); })) {
    check_exports(*board);
  }
  return 0;
}
