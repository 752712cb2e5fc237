#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <serpentine/analysis/effort.hpp>
#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>

// A board's length, here, is the mean of everyone's turns in a game of four players. With power-ups they are
// medium bots, and the board gets cells that give items.
namespace serpentine {

// On 100 cells with one ordinary die: 50 to 80 turns, 80 to 120, and 120 to 200.
enum class Difficulty { easy, medium, hard };

// Throws InvalidInput, listing the names, if there is no such difficulty.
Difficulty difficulty_named(std::string_view name);

struct GeneratorRequest {
  int size = 100;
  Difficulty difficulty = Difficulty::medium;
  RuleSet rules{};
  std::uint64_t seed = 0;
  std::optional<int> snakes{};
  std::optional<int> ladders{};
  std::optional<double> target_turns{};  // To be met within 0.5%. It takes the place of the difficulty.
  Effort effort = Effort::thorough;      // With less, the generator gives up sooner. It finds no other board.
};

struct TurnRange {
  double low = 0;
  double high = 0;
};

struct GeneratedBoard {
  Board board{};
  double mean_total_turns = 0;
  bool is_exact = true;  // Otherwise the mean is an estimate, as it always is under `bump` and with power-ups.
  TurnRange wanted{};    // The difficulty's band for this size and these dice, or the target's tolerance.

  // The simulation that confirmed the board: 10,000 games, unless they are too long for the effort.
  std::int64_t simulated_games = 0;
  double simulated_total_turns = 0;
};

// A strict board, and the same one for a request on every platform. Throws InvalidInput for a setting out of range,
// and with the lengths that are possible if no board of the wanted length is found.
GeneratedBoard generate_board(const GeneratorRequest& request);

}  // namespace serpentine
