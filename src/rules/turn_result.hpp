#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/rules/items.hpp>
#include <serpentine/rules/jump.hpp>

namespace serpentine {

enum class Outcome {
  moved,
  won,
  waiting,    // For a six, to enter the board.
  overshoot,  // Past an exact finish, so the token stays.
  cancelled,  // The streak grew too long, and the token is back where it began.
};

// What a turn tells in a game with power-ups, beside the item that was spent.
struct PowerUpResult {
  int steps = 0;  // The throw's total, or what the item made of it.
  std::optional<std::string> gained{};
  std::vector<std::string> hand{};  // The mover's, after the turn.

  bool operator==(const PowerUpResult&) const = default;
};

// One throw and all that followed from it.
struct TurnResult {
  int turn = 0;
  int seat = 0;
  std::vector<int> faces{};
  int from = 0;
  int landed = 0;  // Before any jump and after any bounce; `from` if the token did not land.
  std::vector<Jump> via{};
  int to = 0;
  Outcome outcome = Outcome::moved;
  std::vector<int> positions{};    // By seat, after the turn.
  std::optional<int> next_seat{};  // Empty once the game is over.
  Choice item{};
  std::optional<PowerUpResult> power_ups{};

  bool operator==(const TurnResult&) const = default;
};

}  // namespace serpentine
