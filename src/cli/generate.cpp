#include <random>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <serpentine/analysis/generator.hpp>
#include <serpentine/cli/board_picture.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/generate.hpp>
#include <serpentine/cli/input.hpp>
#include <serpentine/cli/number_option.hpp>
#include <serpentine/formats/board_json.hpp>

namespace serpentine {
namespace {

constexpr std::uint64_t kFreshSeeds = 1'000'000;  // Short enough to type again.
constexpr int kMaxDrawnCells = 400;

std::optional<int> count_option(const std::string& name, const std::optional<std::string>& text) {
  return text ? std::optional(number_option<int>(name, *text)) : std::nullopt;
}

GeneratorRequest request_for(const GenerateOptions& options) {
  GeneratorRequest request{.size = number_option<int>("--size", options.size),
                           .difficulty = difficulty_named(options.difficulty),
                           .rules = load_rules(options.rules),
                           .seed = options.seed ? number_option<std::uint64_t>("--seed", *options.seed)
                                                : std::random_device()() % kFreshSeeds,
                           .snakes = count_option("--snakes", options.snakes),
                           .ladders = count_option("--ladders", options.ladders)};
  if (options.target_turns) {
    request.target_turns = parse_number<double>(*options.target_turns);
    if (!request.target_turns) {
      throw InvalidInput("--target-turns must be a number such as 90 or 72.5, not " + quote(*options.target_turns));
    }
  }
  return request;
}

void print_jumps(const Board& board, std::string_view kind) {
  std::vector<std::string> pairs;
  for (const Jump& jump : board.jumps()) {
    if (jump.kind == kind) {
      pairs.push_back(fmt::format("{}->{}", jump.from, jump.to));
    }
  }
  fmt::print("{}{}{}\n", count_of(std::ssize(pairs), kind), pairs.empty() ? "" : ": ", fmt::join(pairs, " "));
}

void print_for_people(const GeneratedBoard& generated, std::uint64_t seed) {
  const Board& board = generated.board;
  fmt::print("{}: {} cells\n", board.name(), board.size());
  if (board.size() <= kMaxDrawnCells) {
    const BoardPicture picture(board, {}, current_terminal());
    fmt::print("\n{}\n{}\n\n", fmt::join(picture.rows({}, 1, board.size()), "\n"), picture.legend());
  }
  print_jumps(board, kLadder);
  print_jumps(board, kSnake);
  fmt::print("Four players take {}{:.1f} turns in all on average; wanted {:.1f} to {:.1f}.\n",
             generated.is_exact ? "" : "about ", generated.mean_total_turns, generated.wanted.low,
             generated.wanted.high);
  fmt::print("{} simulated games averaged {:.1f}.\n", generated.simulated_games, generated.simulated_total_turns);
  fmt::print("To keep this board, run the command again with --seed {} and --json.\n", seed);
}

}  // namespace

int run_generate(const GenerateOptions& options) {
  const GeneratorRequest request = request_for(options);
  const GeneratedBoard generated = generate_board(request);
  if (options.json) {
    fmt::print("{}\n", boost::json::serialize(to_json(generated.board)));
  } else {
    print_for_people(generated, request.seed);
  }
  return kExitDone;
}

}  // namespace serpentine
