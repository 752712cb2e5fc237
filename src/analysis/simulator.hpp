#pragma once

#include <array>
#include <optional>

#include <serpentine/analysis/game_totals.hpp>
#include <serpentine/analysis/stride_table.hpp>
#include <serpentine/analysis/throw_picker.hpp>

namespace serpentine {

// Plays whole games from a table of moves, which it must not outlive. Threads can share one.
class Simulator {
 public:
  Simulator(const MoveTable& moves, const RuleSet& rules, int players);

  // Empty if nobody has finished after `max_turns`.
  std::optional<GameResult> play_game(RandomStream& random, std::int64_t max_turns) const;

  // False if a game takes more than `max_turns`.
  bool play_games(int games, RandomStream random, std::int64_t max_turns, GameTotals& totals) const;

 private:
  struct Table;

  void play_round(Table& table, int seat) const;

  const MoveTable& moves_;
  int players_;
  bool bump_;
  std::array<ThrowPicker, kMaxDice + 1> pickers_;  // By the number of dice.
  std::optional<StrideTable> strides_;
};

}  // namespace serpentine
