#pragma once

#include <array>
#include <optional>

#include <serpentine/analysis/stride_table.hpp>
#include <serpentine/analysis/tally.hpp>
#include <serpentine/analysis/throw_picker.hpp>

namespace serpentine {

// Plays whole games from a table of moves, which it must not outlive. Threads can share one.
class Simulator {
 public:
  Simulator(const MoveTable& moves, const RuleSet& rules, int players);

  // Empty if nobody has finished after `max_turns`.
  std::optional<GameResult> play(RandomStream random, std::int64_t max_turns) const {
    return strides_ ? play_seat_by_seat(random, max_turns) : play_turn_by_turn(random, max_turns);
  }

 private:
  struct Table;

  std::optional<GameResult> play_seat_by_seat(RandomStream random, std::int64_t max_turns) const;
  std::optional<GameResult> play_turn_by_turn(RandomStream random, std::int64_t max_turns) const;
  void play_round(Table& table, int seat) const;

  const MoveTable& moves_;
  int players_;
  bool bump_;
  std::array<ThrowPicker, kMaxDice + 1> pickers_;  // By the number of dice.
  std::optional<StrideTable> strides_;
};

}  // namespace serpentine
