#pragma once

#include <array>
#include <optional>
#include <vector>

#include <serpentine/analysis/game_totals.hpp>
#include <serpentine/analysis/move_table.hpp>
#include <serpentine/analysis/strategy/states.hpp>
#include <serpentine/analysis/throw_picker.hpp>

namespace serpentine {

// Plays the very games that a BotSimulator of medium bots plays, several times as fast. A medium bot looks only at its
// own cell, hand and throw, so every choice can be made beforehand. The generator's searches depend on this speed.
class MediumSimulator {
 public:
  static constexpr int kWorkPerTurn = 25;
  static constexpr int kWorkPerChoice = 50;

  // How many choices there are to make beforehand; nothing if that is too many.
  static std::optional<std::int64_t> choices_for(const Board& board, const RuleSet& rules);

  // The board and rules must have passed check_playable().
  MediumSimulator(const Board& board, const RuleSet& rules, int players);

  // Empty if nobody has finished after `max_turns`.
  std::optional<GameResult> play_game(RandomStream& random, std::int64_t max_turns) const;

 private:
  struct ChosenStep {
    Step step;
    std::uint8_t hand_kept = 0;
    bool draws_item = false;
  };

  struct Table;

  void play_round(Table& table, int seat) const;

  MoveTable moves_;
  strategy::States states_;
  int players_;
  bool bump_;
  std::array<ThrowPicker, kMaxDice + 1> pickers_;  // By the number of dice.
  std::size_t most_throws_;
  std::vector<ChosenStep> chosen_;  // By state, then by throw.
};

}  // namespace serpentine
