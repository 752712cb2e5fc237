#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/lineup.hpp>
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

SimulationOptions run_for(const SimulateOptions& options, const RuleSet& rules) {
  // A hard bot's game takes a thousand times as long as one without choices.
  const std::string usual_games = rules.power_ups ? "100000" : "1000000";
  SimulationOptions run{.players = number_option<int>("--players", options.players),
                        .games = number_option<std::int64_t>("--games", options.games.value_or(usual_games)),
                        .seed = number_option<std::uint64_t>("--seed", options.seed),
                        .threads = number_option<int>("--threads", options.threads),
                        .max_game_turns = number_option<std::int64_t>("--max-turns", options.max_turns),
                        .alternate = options.alternate};
  if (options.bots) {
    run.bots = parse_bots(*options.bots);
    run.players = static_cast<int>(run.bots.size());
  }
  return run;
}

}  // namespace

int run_simulate(const SimulateOptions& options) {
  const Board board = load_board(options.board);
  const RuleSet rules = load_rules(options.rules);
  const SimulationOptions run = run_for(options, rules);
  if (options.bots && !rules.power_ups) {
    fmt::print(stderr, "These rules leave nothing to choose, so all bots play alike. Try --rules power.\n");
  }
  const Simulation simulation = simulate_with_progress(board, rules, run);
  if (options.json) {
    fmt::print("{}\n", boost::json::serialize(to_json(simulation)));
  } else {
    print_table(simulation, run.bots);
  }
  return kExitDone;
}

}  // namespace serpentine
