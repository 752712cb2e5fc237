#include <serpentine/cli/options/declare.hpp>
#include <serpentine/cli/play.hpp>
#include <serpentine/cli/verify.hpp>

namespace serpentine {
namespace {

void add_play(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("play", "Play a game in the terminal, or run a scripted one");
  PlayOptions& options = options_for(command, chosen, run_play);
  add_board_and_rules(command, options.board, options.rules);
  add_optional(command, "--players", options.players, "Names with commas between, or Ann,Ben; the first starts")
      ->type_name("NAMES");
  add_optional(command, "--bots", options.bots, "Seats after the players: easy, medium or hard, with commas between")
      ->type_name("LEVELS");
  CLI::Option* rolls =
      add_optional(command, "--rolls", options.rolls, "Play these faces in order, and stop after them");
  CLI::Option* seed = add_optional(command, "--seed", options.seed, "Play the whole game that this number gives");
  rolls->type_name("FACES")->excludes(seed->type_name("N"));
  add_optional(command, "--choices", options.choices,
               "With --rolls or --seed, what the players spend whenever they can, in order: none, nudge_up, "
               "nudge_down, flip or double")
      ->type_name("ITEMS");
  command.add_option("--max-turns", options.max_turns, "Stop a seeded game after this many turns")
      ->type_name("N")
      ->capture_default_str();
  command.add_flag("--json", options.json, "With --rolls or --seed, print one turn object a line");
  command.footer(R"(Without --rolls or --seed, the board is drawn and you throw by pressing Enter.

Examples:
  serpentine play little --players Ann,Ben
  serpentine play power --rules power --players Ann --bots hard
  serpentine play --players Ann,Ben --rolls 4,6,3
  serpentine play power --rules power --rolls 3,5 --choices nudge_up,none
  serpentine play garden.json --rules '{"finish": "bounce"}' --seed 7 --json)");
}

void add_verify(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("verify", "Check every throw and move of a finished online game");
  VerifyOptions& options = options_for(command, chosen, run_verify);
  command.add_option("RECORD", options.record, "The game's record: a JSON file, or - for standard input")
      ->type_name("")
      ->required();
  add_optional(command, "--commitment", options.commitment, "The commitment that you saved before the game")
      ->type_name("HEX");
  add_optional(command, "--client-seed", options.client_seed, "The seed that your device sent")->type_name("SEED");
  command.add_flag("--json", options.json, R"(Print {"valid": ..., "problem": ...})");
  command.footer(R"(Exits with 0 if the record is valid, 1 if it is not, and 2 if it cannot be read.
Without --commitment and --client-seed, it is only checked against itself.

Examples:
  serpentine verify record.json --commitment "$COMMITMENT" --client-seed ann-1
  curl -s "http://127.0.0.1:8080/api/v1/games/$ID/record" | serpentine verify -)");
}

}  // namespace

void add_player_commands(CLI::App& app, Chosen& chosen) {
  add_play(app, chosen);
  add_verify(app, chosen);
}

}  // namespace serpentine
