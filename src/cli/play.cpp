#include <algorithm>
#include <deque>
#include <limits>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/lineup.hpp>
#include <serpentine/cli/play.hpp>
#include <serpentine/cli/play_interactive.hpp>
#include <serpentine/cli/words.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/formats/turn_text.hpp>
#include <serpentine/rules/game_state.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/playability.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

// A game that prints each turn and keeps no history, so a long one takes no more memory than a short one.
struct ScriptedGame {
  Board board;
  RuleSet rules;
  Lineup lineup;
  std::deque<Choice> choices;  // For the people. Once these run out, they spend nothing.
  bool json;
  std::uint64_t seed = 0;
  GameState state{lineup.size()};

  void play_turn(Dice& dice) {
    const std::vector<int> before = state.positions();
    const Offer offer = state.throw_dice(board, rules, dice);
    const TurnResult turn = state.choose(board, rules, offer, choose(offer), dice);
    fmt::print("{}\n",
               json ? boost::json::serialize(to_json(turn)) : turn_line(board, rules, lineup.names(), before, turn));
  }

  Choice choose(const Offer& offer) {
    if (lineup.is_bot(offer.seat)) {
      return lineup.choose(board, rules, state, offer, seed);
    }
    if (!offer.has_choice() || choices.empty()) {
      return {};
    }
    Choice item = choices.front();
    choices.pop_front();
    if (std::ranges::count(offer.options, item, &Option::item) == 0) {
      throw InvalidInput(fmt::format("--choices: {} cannot spend {} in turn {}", lineup.names()[offer.seat],
                                     quote(*item), offer.turn));
    }
    return item;
  }
};

std::deque<Choice> parse_choices(const std::optional<std::string>& list, const RuleSet& rules) {
  std::deque<Choice> choices;
  if (!list) {
    return choices;
  }
  if (!rules.power_ups) {
    throw InvalidInput("--choices needs rules with power-ups, such as --rules power");
  }
  std::vector<std::string_view> names{"none"};
  std::ranges::transform(rules.items.uses(), std::back_inserter(names), &ItemUse::name);
  for (const std::string_view part : split(*list, ",")) {
    if (std::ranges::count(names, part) == 0) {
      throw InvalidInput("--choices: there is no " + quote(part) + "; choose " + list_choices(names));
    }
    choices.push_back(part == names.front() ? Choice() : Choice(part));
  }
  return choices;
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

void play_rolls(ScriptedGame& game, const std::vector<int>& faces) {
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

void play_seed(ScriptedGame& game, int max_turns) {
  SeededDice dice(game.seed);
  while (!game.state.over() && game.state.turn() < max_turns) {
    game.play_turn(dice);
  }
  if (!game.state.over()) {
    note(fmt::format("Stopped after {}, before the end. --max-turns allows more.", count_of(max_turns, "turn")));
  }
}

void check_can_ask(const PlayOptions& options) {
  if (options.json || options.choices) {
    throw InvalidInput(fmt::format("{} needs --rolls or --seed", options.json ? "--json" : "--choices"));
  }
  if (options.bots && !options.players) {
    throw InvalidInput("--bots needs --players to play against them, or --rolls or --seed to watch them");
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
  const Lineup lineup(options.players, options.bots);
  const int max_turns = parse_option("--max-turns", options.max_turns, 1);
  const Board board = load_board(options.board);
  const RuleSet rules = load_rules(options.rules);
  check_playable(board, rules);
  if (!options.rolls && !options.seed) {
    play_interactive(board, rules, lineup);
    return kExitDone;
  }
  ScriptedGame game{board, rules, lineup, parse_choices(options.choices, rules), options.json};
  if (options.rolls) {
    play_rolls(game, parse_rolls(*options.rolls, rules.dice));
  } else {
    game.seed = parse_option<std::uint64_t>("--seed", *options.seed, 0);
    play_seed(game, max_turns);
  }
  if (!game.choices.empty()) {
    note(fmt::format("{} left unused.", count_of(std::ssize(game.choices), "choice")));
  }
  return kExitDone;
}

}  // namespace serpentine
