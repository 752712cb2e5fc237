#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/cli/check.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/words.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine {
namespace {

std::string summary_of(const Board& board) {
  const auto jumps_of = [&](std::string_view kind) { return std::ranges::count(board.jumps(), kind, &Jump::kind); };
  int special_cells = 0;
  for (int cell = 1; cell < board.size(); ++cell) {
    special_cells += board.effect_at(cell) == nullptr ? 0 : 1;
  }
  std::string summary = fmt::format("{} cells, {}, {}", board.size(), count_of(jumps_of(kLadder), "ladder"),
                                    count_of(jumps_of(kSnake), "snake"));
  if (jumps_of(kPortal) > 0) {
    summary += ", " + count_of(jumps_of(kPortal) / 2, "portal");
  }
  if (special_cells > 0) {
    summary += ", " + count_of(special_cells, "special cell");
  }
  return board.name().empty() ? summary : board.name() + ": " + summary;
}

}  // namespace

int run_check(const CheckOptions& options) {
  const Board board = load_board(options.board);
  const RuleSet rules = load_rules(options.rules);
  if (options.strict) {
    check_strict(board);
  }
  check_playable(board, rules);
  if (options.json) {
    fmt::print("{}\n", boost::json::serialize(to_json(board)));
  } else {
    fmt::print("{}.\nThe board is {}, and under these rules a token can always finish.\n", summary_of(board),
               options.strict ? "strictly valid" : "valid");
  }
  return kExitDone;
}

}  // namespace serpentine
