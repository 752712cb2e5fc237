#include <serpentine/cli/analyze.hpp>
#include <serpentine/cli/check.hpp>
#include <serpentine/cli/generate.hpp>
#include <serpentine/cli/options/declare.hpp>
#include <serpentine/cli/render.hpp>
#include <serpentine/cli/simulate.hpp>

namespace serpentine {
namespace {

void add_check(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("check", "Check that a board is sound and can always be finished");
  CheckOptions& options = options_for(command, chosen, run_check);
  add_board_and_rules(command, options.board, options.rules);
  command.add_flag("--strict", options.strict, "Also refuse chained jumps, and any on the first or last cell");
  command.add_flag("--json", options.json, "Print the board as JSON, with every key");
  command.footer(R"(Exits with 0 for a good board, and with 2 and the reason otherwise.

Examples:
  serpentine check garden.json --strict
  serpentine check classic --json > mine.json
  echo '{"size": 30, "ladders": [[3, 12]], "snakes": [[18, 5]]}' | serpentine check -)");
}

void add_generate(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("generate", "Make a board whose games are as long as you want");
  GenerateOptions& options = options_for(command, chosen, run_generate);
  command.add_option("--size", options.size, "The number of cells")->type_name("N")->capture_default_str();
  command.add_option("--difficulty", options.difficulty, "easy, medium or hard")
      ->type_name("LEVEL")
      ->capture_default_str();
  add_rules(command, options.rules);
  add_optional(command, "--seed", options.seed, "The same number gives the same board; random if left out")
      ->type_name("N");
  add_optional(command, "--snakes", options.snakes, "Exactly this many snakes")->type_name("N");
  add_optional(command, "--ladders", options.ladders, "Exactly this many ladders")->type_name("N");
  add_optional(command, "--target-turns", options.target_turns, "This length within 0.5%, whatever the difficulty")
      ->type_name("X");
  command.add_flag("--json", options.json, "Print just the board, as JSON");
  command.footer(R"(A board's length is the mean of everyone's turns in a game of four players. On 100 cells with
one die, easy is 50 to 80 turns, medium 80 to 120, and hard 120 to 200.

Examples:
  serpentine generate --difficulty easy --seed 7
  serpentine generate --size 64 --snakes 5 --ladders 5 --target-turns 60 --json > mine.json
  serpentine generate --json | serpentine render - > surprise.svg)");
}

void add_render(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("render", "Write a board as a picture to print, or as CSV or JSON");
  RenderOptions& options = options_for(command, chosen, run_render);
  add_board(command, options.board);
  CLI::Option* format = command.add_option("--format", options.format, "What to write to standard output");
  format->type_name("FORMAT")->check(CLI::IsMember({"svg", "csv", "json"}))->capture_default_str();
  command.add_flag_callback(
             "--json", [&options] { options.format = "json"; }, "Short for --format json")
      ->excludes(format);
  command.footer(R"(Examples:
  serpentine render garden.json > garden.svg
  serpentine render classic --format csv > classic.csv
  serpentine render jumps.txt --json > garden.json)");
}

// The subcommand reads the number itself, as CLI11 would take 010 for octal.
CLI::Option* add_number(CLI::App& command, const std::string& name, std::string& value, const std::string& help) {
  return command.add_option(name, value, help)->type_name("N")->capture_default_str();
}

void add_analyze(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("analyze", "Work out exactly how long a board takes and who wins");
  AnalyzeOptions& options = options_for(command, chosen, run_analyze);
  add_board_and_rules(command, options.board, options.rules);
  add_number(command, "--players", options.players, "How many play, from 1 to 64");
  command.add_flag("--every-jump", options.every_jump, "Find the turns that every jump adds, however long that takes");
  command.add_flag("--json", options.json, "Print every figure as JSON");
  command.footer(R"(Under the bump rule and with power-ups, the figures for several players are simulated.

Examples:
  serpentine analyze milton-bradley --rules basic --players 2
  serpentine analyze garden.json --rules '{"finish": "bounce"}' --json)");
}

void add_simulate(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("simulate", "Play many games, and report their length and winners");
  SimulateOptions& options = options_for(command, chosen, run_simulate);
  add_board_and_rules(command, options.board, options.rules);
  CLI::Option* players = add_number(command, "--players", options.players, "How many play, from 1 to 64");
  add_optional(command, "--bots", options.bots, "Each seat's level with power-ups: easy, medium or hard")
      ->type_name("LEVELS")
      ->excludes(players);
  command.add_flag("--alternate", options.alternate, "Let the seats take turns at starting a game");
  add_optional(command, "--games", options.games, "How many games to play: 1000000, or 100000 with power-ups")
      ->type_name("N");
  add_number(command, "--seed", options.seed, "The same seed gives the same result, on any number of threads");
  add_number(command, "--threads", options.threads, "0 is one for each core");
  add_number(command, "--max-turns", options.max_turns, "Give up if one game takes more turns than this");
  command.add_flag("--json", options.json, "Print the figures as JSON");
  command.footer(R"(With power-ups and no --bots, every player is a medium bot.

Examples:
  serpentine simulate power --rules power --bots hard,easy --alternate
  serpentine simulate --rules '{"bump": true}' --players 6
  serpentine simulate garden.json --players 1 --games 100000000 --seed 7 --json)");
}

}  // namespace

void add_designer_commands(CLI::App& app, Chosen& chosen) {
  add_check(app, chosen);
  add_analyze(app, chosen);
  add_simulate(app, chosen);
  add_generate(app, chosen);
  add_render(app, chosen);
}

}  // namespace serpentine
