#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/render.hpp>
#include <serpentine/formats/board_csv.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/board_svg.hpp>

namespace serpentine {

int run_render(const RenderOptions& options) {
  const Board board = load_board(options.board);
  if (options.format == "json") {
    fmt::print("{}\n", boost::json::serialize(to_json(board)));
  } else {
    fmt::print("{}", options.format == "csv" ? to_csv(board) : to_svg(board));
  }
  return kExitDone;
}

}  // namespace serpentine
