#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/number_option.hpp>
#include <serpentine/cli/progress_bar.hpp>
#include <serpentine/cli/simulate.hpp>
#include <serpentine/cli/table_report.hpp>
#include <serpentine/formats/analysis_json.hpp>

namespace serpentine {
namespace {

Simulation simulate_with_progress(const Board& board, const RuleSet& rules, SimulationOptions options) {
  ProgressBar bar(options.games);
  options.on_progress = [&bar](std::int64_t games_played) { bar.show(games_played); };
  return simulate(board, rules, options);
}

}  // namespace

int run_simulate(const SimulateOptions& options) {
  const SimulationOptions run{.players = number_option<int>("--players", options.players),
                              .games = number_option<std::int64_t>("--games", options.games),
                              .seed = number_option<std::uint64_t>("--seed", options.seed),
                              .threads = number_option<int>("--threads", options.threads),
                              .max_game_turns = number_option<std::int64_t>("--max-turns", options.max_turns)};
  const Board board = load_board(options.board);
  const Simulation simulation = simulate_with_progress(board, load_rules(options.rules), run);
  if (options.json) {
    fmt::print("{}\n", boost::json::serialize(to_json(simulation)));
  } else {
    print_table(simulation);
  }
  return kExitDone;
}

}  // namespace serpentine
