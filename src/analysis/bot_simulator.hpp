#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include <serpentine/analysis/bots.hpp>
#include <serpentine/analysis/game_totals.hpp>
#include <serpentine/analysis/throw_picker.hpp>

namespace serpentine {

// Plays whole games through the rules themselves, with a bot choosing for each seat. Threads can share one.
class BotSimulator {
 public:
  // About what a turn costs in a Budget's units, without a hard bot.
  static constexpr int kWorkPerTurn = 100;

  // The board and rules must have passed check_playable().
  BotSimulator(const Board& board, const RuleSet& rules, std::vector<BotLevel> bots);

  // Empty if nobody has finished after `max_turns`. `watch` sees the game before each turn.
  std::optional<GameResult> play_game(RandomStream& random, std::int64_t max_turns, int first_seat = 0,
                                      const std::function<void(const GameState&)>& watch = {}) const;

 private:
  struct Cup {
    std::vector<ThrowChance> throws;
    ThrowPicker picker;
  };

  std::size_t choose(const GameState& game, std::span<const Move> moves, RandomStream& random) const;

  Board board_;
  RuleSet rules_;
  std::vector<BotLevel> bots_;
  std::optional<Forecaster> forecaster_;
  std::array<Cup, kMaxDice + 1> cups_;  // By the number of dice.
};

}  // namespace serpentine
