#include <algorithm>
#include <limits>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/cli/board_picture.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/play.hpp>
#include <serpentine/cli/play_interactive.hpp>
#include <serpentine/cli/words.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/formats/turn_text.hpp>
#include <serpentine/rules/game_state.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/playability.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine {
namespace {

// A game that prints each turn and keeps no history, so a long one takes no more memory than a short one.
struct ScriptedGame {
  Board board;
  RuleSet rules;
  std::vector<std::string> names;
  bool json;
  GameState state{static_cast<int>(names.size())};

  void play_turn(Dice& dice) {
    const std::vector<int> before = state.positions();
    const TurnResult turn = state.play(board, rules, dice);
    fmt::print("{}\n", json ? boost::json::serialize(to_json(turn)) : turn_line(board, rules, names, before, turn));
  }
};

std::vector<std::string> parse_players(std::string_view list) {
  const std::vector<std::string_view> parts = split(list, ",");
  if (parts.size() > kMaxDrawnTokens) {
    throw InvalidInput(fmt::format("--players takes at most {} names, not {}", kMaxDrawnTokens, parts.size()));
  }
  std::vector<std::string> names;
  for (const std::string_view part : parts) {
    try {
      names.push_back(clean_name(part));
    } catch (const InvalidInput& refusal) {
      throw InvalidInput(fmt::format("--players, name {}: {}", names.size() + 1, refusal.what()));
    }
    if (std::ranges::count(names, names.back()) > 1) {
      throw InvalidInput("--players names " + quote(names.back()) + " twice");
    }
  }
  return names;
}

// Every face is checked first, so that a mistake gives no half-played game.
std::vector<int> parse_rolls(std::string_view list, const DiceSpec& spec) {
  std::vector<int> faces;
  for (const std::string_view part : split(list, ",")) {
    try {
      const std::optional<int> face = parse_number<int>(part);
      if (!face) {
        throw InvalidInput(quote(part) + " is not a face; give numbers with commas between, as in 3,6,2");
      }
      check_face(spec, *face);
      faces.push_back(*face);
    } catch (const InvalidInput& refusal) {
      throw InvalidInput(fmt::format("--rolls, roll {}: {}", faces.size() + 1, refusal.what()));
    }
  }
  return faces;
}

template <typename Number>
Number parse_option(std::string_view option, std::string_view text, Number lowest) {
  const std::optional<Number> number = parse_number<Number>(text);
  if (!number || *number < lowest) {
    throw InvalidInput(fmt::format("{} must be a whole number in {}..{}, not {}", option, lowest,
                                   std::numeric_limits<Number>::max(), quote(text)));
  }
  return *number;
}

// Standard output holds the turns and nothing else.
void note(const std::string& text) {
  std::fflush(stdout);
  fmt::print(stderr, "{}\n", text);
}

void play_rolls(ScriptedGame game, const std::vector<int>& faces) {
  ScriptedDice dice(faces);
  auto unused = std::ssize(faces);
  while (!game.state.over() && unused >= game.state.dice_count(game.board, game.rules)) {
    unused -= game.state.dice_count(game.board, game.rules);
    game.play_turn(dice);
  }
  if (unused > 0) {
    const char* reason = game.state.over() ? "the game was over" : "too few for a throw";
    note(fmt::format("{} left unused: {}.", count_of(unused, "roll"), reason));
  }
}

void play_seed(ScriptedGame game, std::uint64_t seed, int max_turns) {
  SeededDice dice(seed);
  while (!game.state.over() && game.state.turn() < max_turns) {
    game.play_turn(dice);
  }
  if (!game.state.over()) {
    note(fmt::format("Stopped after {}, before the end. --max-turns allows more.", count_of(max_turns, "turn")));
  }
}

void check_can_ask(const PlayOptions& options) {
  if (options.json) {
    throw InvalidInput("--json needs --rolls or --seed");
  }
  if (options.board == kStandardInput || options.rules == kStandardInput) {
    throw InvalidInput("standard input cannot give both a file and your moves; name a file, or add --rolls or --seed");
  }
}

}  // namespace

int run_play(const PlayOptions& options) {
  if (!options.rolls && !options.seed) {
    check_can_ask(options);
  }
  const std::vector<std::string> names = parse_players(options.players);
  const int max_turns = parse_option("--max-turns", options.max_turns, 1);
  const Board board = load_board(options.board);
  const RuleSet rules = load_rules(options.rules);
  check_playable(board, rules);
  if (options.rolls) {
    play_rolls({board, rules, names, options.json}, parse_rolls(*options.rolls, rules.dice));
  } else if (options.seed) {
    play_seed({board, rules, names, options.json}, parse_option<std::uint64_t>("--seed", *options.seed, 0), max_turns);
  } else {
    play_interactive(board, rules, names);
  }
  return kExitDone;
}

}  // namespace serpentine
