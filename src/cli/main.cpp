// Declares every subcommand's options. No other file includes CLI11, which is slow to compile.
#include <cstdio>
#include <exception>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <serpentine/cli/analyze.hpp>
#include <serpentine/cli/backup.hpp>
#include <serpentine/cli/check.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/generate.hpp>
#include <serpentine/cli/migrate.hpp>
#include <serpentine/cli/play.hpp>
#include <serpentine/cli/render.hpp>
#include <serpentine/cli/serve.hpp>
#include <serpentine/cli/simulate.hpp>
#include <serpentine/cli/verify.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/rules/rule_set.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxMessageCharacters = 400;

// Runs the subcommand that the user named, and gives its exit status.
using Chosen = std::function<int()>;

// The options for CLI11 to fill in. If the user names `command`, `chosen` will call `run` with them.
template <typename Options>
Options& options_for(CLI::App& command, Chosen& chosen, int (*run)(const Options&)) {
  auto options = std::make_shared<Options>();
  command.callback([&chosen, run, options] { chosen = [run, options] { return run(*options); }; });
  return *options;
}

// CLI11 would take an empty value for no value, and --commitment "$UNSET" would then check nothing.
CLI::Option* add_optional(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                          const std::string& help) {
  return command.add_option_function<std::string>(name, [&value](const std::string& given) { value = given; }, help);
}

void add_board(CLI::App& command, std::string& board) {
  const std::string names = list_choices(built_in_board_names());
  command.add_option("BOARD", board, "A JSON, CSV or text file, - for standard input, or " + names)
      ->type_name("")
      ->capture_default_str();
}

void add_rules(CLI::App& command, std::string& rules) {
  command.add_option("--rules", rules, "A JSON file, inline JSON, or the preset " + list_choices(rule_preset_names()))
      ->type_name("RULES")
      ->capture_default_str();
}

void add_board_and_rules(CLI::App& command, std::string& board, std::string& rules) {
  add_board(command, board);
  add_rules(command, rules);
}

void add_play(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("play", "Play a game in the terminal, or run a scripted one");
  PlayOptions& options = options_for(command, chosen, run_play);
  add_board_and_rules(command, options.board, options.rules);
  command.add_option("--players", options.players, "Names with commas between; the first starts")
      ->type_name("NAMES")
      ->capture_default_str();
  CLI::Option* rolls =
      add_optional(command, "--rolls", options.rolls, "Play these faces in order, and stop after them");
  CLI::Option* seed = add_optional(command, "--seed", options.seed, "Play the whole game that this number gives");
  rolls->type_name("FACES")->excludes(seed->type_name("N"));
  command.add_option("--max-turns", options.max_turns, "Stop a seeded game after this many turns")
      ->type_name("N")
      ->capture_default_str();
  command.add_flag("--json", options.json, "With --rolls or --seed, print one turn object a line");
  command.footer(R"(Without --rolls or --seed, the board is drawn and you throw by pressing Enter.

Examples:
  serpentine play little --players Ann,Ben
  serpentine play --players Ann,Ben --rolls 4,6,3
  serpentine play garden.json --rules '{"finish": "bounce"}' --seed 7 --json)");
}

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
void add_number(CLI::App& command, const std::string& name, std::string& value, const std::string& help) {
  command.add_option(name, value, help)->type_name("N")->capture_default_str();
}

void add_analyze(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("analyze", "Work out exactly how long a board takes and who wins");
  AnalyzeOptions& options = options_for(command, chosen, run_analyze);
  add_board_and_rules(command, options.board, options.rules);
  add_number(command, "--players", options.players, "How many play, from 1 to 64");
  command.add_flag("--every-jump", options.every_jump, "Find the turns that every jump adds, however long that takes");
  command.add_flag("--json", options.json, "Print every figure as JSON");
  command.footer(R"(Under the bump rule, the figures for several players are simulated.

Examples:
  serpentine analyze milton-bradley --rules basic --players 2
  serpentine analyze garden.json --rules '{"finish": "bounce"}' --json)");
}

void add_simulate(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("simulate", "Play many games, and report their length and winners");
  SimulateOptions& options = options_for(command, chosen, run_simulate);
  add_board_and_rules(command, options.board, options.rules);
  add_number(command, "--players", options.players, "How many play, from 1 to 64");
  add_number(command, "--games", options.games, "How many games to play");
  add_number(command, "--seed", options.seed, "The same seed gives the same result, on any number of threads");
  add_number(command, "--threads", options.threads, "0 is one for each core");
  add_number(command, "--max-turns", options.max_turns, "Give up if one game takes more turns than this");
  command.add_flag("--json", options.json, "Print the figures as JSON");
  command.footer(R"(Examples:
  serpentine simulate --rules '{"bump": true}' --players 6
  serpentine simulate garden.json --players 1 --games 100000000 --seed 7 --json)");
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

// An operator's option, which can also be given as SERPENTINE_<NAME> in the environment.
CLI::Option* from_environment(CLI::Option* option) {
  std::string name = "SERPENTINE_" + option->get_lnames().front();
  for (char& letter : name) {
    letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return option->envname(name);
}

template <typename Value>
CLI::Option* add_setting(CLI::App& command, const std::string& name, const char* type, Value& value, const char* help) {
  return from_environment(command.add_option(name, value, help))->type_name(type)->capture_default_str();
}

constexpr auto kRedisHelp = "A cluster's Redis: redis://HOST, or redis+sentinel://HOST,HOST/NAME";
constexpr auto kPostgresHelp = "A cluster's PostgreSQL: postgresql://USER@HOST/DATABASE";

void add_serve(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("serve", "Run the game server and its web client");
  ServeOptions& options = options_for(command, chosen, run_serve);
  add_setting(command, "--listen", "HOST:PORT", options.listen, "Where to listen; 0.0.0.0:8080 lets other devices in");
  add_setting(command, "--data", "DIR", options.data, "The folder for the SQLite store");
  add_setting(command, "--redis", "URL", options.redis, kRedisHelp);
  add_setting(command, "--postgres", "URL", options.postgres, kPostgresHelp);
  add_setting(command, "--tls-cert", "FILE", options.tls_cert, "Serve HTTPS with this PEM certificate chain");
  add_setting(command, "--tls-key", "FILE", options.tls_key, "The certificate's PEM key");
  add_setting(command, "--trusted-proxy", "RANGES", options.trusted_proxies,
              "Believe X-Forwarded-* from these addresses or ranges")
      ->delimiter(',')
      ->default_str("");
  add_setting(command, "--hold-seconds", "N", options.hold_seconds, "How long an absent player's seat is kept")
      ->check(CLI::Range(1, 86'400));
  add_setting(command, "--stand-in-ms", "N", options.stand_in_ms, "How soon a bot stands in for an absent player")
      ->check(CLI::Range(0, 600'000));
  add_setting(command, "--bot-delay-ms", "N", options.bot_delay_ms, "How long a bot waits before it throws")
      ->check(CLI::Range(0, 60'000));
  add_setting(command, "--max-connections", "N", options.max_connections,
              "Refuse any more than this; 0 is as many as there are descriptors for")
      ->check(CLI::Range(0, 1'000'000));
  add_setting(command, "--log-level", "LEVEL", options.log_level, "How much to log")
      ->check(CLI::IsMember({"info", "warning", "error", "off"}));
  add_setting(command, "--web-dir", "DIR", options.web_dir, "Serve this build of the web client, not the built-in one");
  from_environment(command.add_flag("--no-rate-limits", options.no_rate_limits,
                                    "For load tests: no limits on rates, or on connections from one address"));
  command.footer(R"(Examples:
  serpentine serve --listen 0.0.0.0:8080
  serpentine serve --listen 0.0.0.0:443 --tls-cert fullchain.pem --tls-key key.pem --data /var/lib/serpentine
  serpentine serve --redis redis://10.0.0.5 --postgres postgresql://serpentine@10.0.0.6/serpentine)");
}

void add_backup(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("backup", "Copy the SQLite store, even while the server runs");
  BackupOptions& options = options_for(command, chosen, run_backup);
  command.add_option("FILE", options.target, "The copy to write; it must not exist yet")->type_name("")->required();
  add_setting(command, "--data", "DIR", options.data, "The server's data folder");
  command.footer(R"(To restore, put the copy in an empty folder as serpentine.db and serve from there.

Example:
  serpentine backup --data /var/lib/serpentine monday.db)");
}

void add_migrate(CLI::App& app, Chosen& chosen) {
  CLI::App& command = *app.add_subcommand("migrate", "Move a SQLite installation into a cluster's stores");
  MigrateOptions& options = options_for(command, chosen, run_migrate);
  add_setting(command, "--data", "DIR", options.data, "The server's data folder");
  add_setting(command, "--redis", "URL", options.redis, kRedisHelp)->required();
  add_setting(command, "--postgres", "URL", options.postgres, kPostgresHelp)->required();
  command.footer(R"(Stop the server first, and start the cluster's nodes afterwards. Players stay signed in, and games
in play carry on. If it is interrupted, run it again.

Example:
  serpentine migrate --data /var/lib/serpentine --redis redis://10.0.0.5 --postgres postgresql://10.0.0.6/serpentine)");
}

// After a mistyped option CLI11 repeats its value, which may be a URL with a password.
std::string without_credentials(std::string message) {
  const auto scheme_end = message.find("://");
  const auto at = message.rfind('@');
  if (scheme_end != std::string::npos && at != std::string::npos && at > scheme_end) {
    message.replace(scheme_end, at - scheme_end, "://...");
  }
  return message;
}

int refuse_usage(const CLI::App& app, const CLI::ParseError& error) {
  const auto named = app.get_subcommands();
  const std::string command = named.empty() ? "serpentine" : "serpentine " + named.front()->get_name();
  std::cerr << "serpentine: " << escape(without_credentials(error.what()), kMaxMessageCharacters) << "\nTry '"
            << command << " --help'.\n";
  return kExitBadInput;
}

int run_command_line(int argc, char** argv) {
  CLI::App app("Snakes & Ladders, online and in the terminal.", "serpentine");
  app.set_version_flag("--version", "serpentine " SERPENTINE_VERSION);
  app.require_subcommand(0, 1);
  app.footer("'serpentine SUBCOMMAND --help' gives the options and examples.");
  Chosen chosen;
  add_play(app, chosen);
  add_check(app, chosen);
  add_analyze(app, chosen);
  add_simulate(app, chosen);
  add_generate(app, chosen);
  add_render(app, chosen);
  add_verify(app, chosen);
  add_serve(app, chosen);
  add_backup(app, chosen);
  add_migrate(app, chosen);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    return refuse_usage(app, error);
  }
  if (!chosen) {
    std::cerr << app.help();
    return kExitBadInput;
  }
  const int status = chosen();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw std::runtime_error("the output could not be written");
  }
  return status;
}

}  // namespace
}  // namespace serpentine

int main(int argc, char** argv) {
  try {
    return serpentine::run_command_line(argc, argv);
  } catch (const serpentine::InvalidInput& refusal) {
    std::cerr << "serpentine: " << refusal.what() << '\n';
  } catch (const std::exception& error) {
    std::cerr << "serpentine: " << serpentine::escape(error.what(), serpentine::kMaxMessageCharacters) << '\n';
  }
  return serpentine::kExitBadInput;
}
