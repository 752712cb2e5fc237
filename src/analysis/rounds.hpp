#pragma once

#include <array>
#include <optional>

#include <serpentine/analysis/game_totals.hpp>
#include <serpentine/analysis/move_table.hpp>
#include <serpentine/analysis/throw_picker.hpp>

// The order of play, for the simulators that read their moves from a table.
namespace serpentine {

// By the number of dice.
inline std::array<ThrowPicker, kMaxDice + 1> pickers_for(const MoveTable& moves) {
  std::array<ThrowPicker, kMaxDice + 1> pickers;
  for (int cell = 0; cell < moves.finish(); ++cell) {
    if (pickers[moves.dice_at(cell)].empty()) {
      pickers[moves.dice_at(cell)] = ThrowPicker(moves.throws_at(cell));
    }
  }
  return pickers;
}

struct RoundInPlay {
  explicit RoundInPlay(std::uint16_t start) : cell(start), streak_start(start) {}

  // False if the throw cancels the streak instead.
  bool take(Step step, int streak_limit) {
    if (streak == streak_limit && step.cancels_at_limit) {
      cell = streak_start;
      throws = false;
      return false;
    }
    cell = step.to;
    streak = step.lengthens_streak ? streak + 1 : 0;
    streak_start = step.lengthens_streak ? streak_start : cell;
    throws = step.another_turn;
    return true;
  }

  std::uint16_t cell;
  std::uint16_t streak_start;
  int streak = 0;
  bool throws = true;
};

// Until somebody finishes, or the table has no turns left.
template <typename Table, typename PlayRound>
std::optional<GameResult> play_rounds(Table& table, int players, int finish, const PlayRound& play_round) {
  const std::int64_t max_turns = table.turns_left;
  for (std::int64_t round = 1; table.turns_left > 0; ++round) {
    for (int seat = 0; seat < players; ++seat) {
      if (table.rounds_to_skip[seat] > 0) {
        --table.rounds_to_skip[seat];
        continue;
      }
      play_round(seat);
      if (table.cells[seat] == finish) {
        return GameResult{.winner = seat, .rounds = round, .turns = max_turns - table.turns_left};
      }
    }
  }
  return std::nullopt;
}

}  // namespace serpentine
