#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/json.hpp>

#include "short_game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace serpentine;
  if (const auto board = unless_refused([&] { return board_from_json(parse_json(as_text(data, size))); })) {
    require(board_from_json(to_json(*board)) == *board, "a written board reads back the same");
    play_short_game(*board, {});
  }
  return 0;
}
