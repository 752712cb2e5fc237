#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <serpentine/analysis/throw_chances.hpp>

namespace serpentine {

// What resolve_move() makes of one throw from one cell, unless a streak is cancelled. Small, as there can be 7 million.
struct Step {
  std::uint16_t to = 0;
  std::uint8_t rounds_to_skip = 0;
  bool another_turn : 1 = false;
  bool lengthens_streak : 1 = false;
  bool cancels_at_limit : 1 = false;  // As the last throw that a streak allows, it cancels the streak instead.
  bool lands : 1 = false;             // As opposed to waiting or overshooting.
};

// Throws InvalidInput if a cell of the caller's own skips more rounds than a step can hold.
Step step_of(const Move& move, bool cancels_at_limit);

// Every move of a lone token, asked of the rules once. The exact analysis and the simulation both read it.
class MoveTable {
 public:
  // The rules must have passed check_rules().
  MoveTable(const Board& board, const RuleSet& rules);

  int finish() const { return static_cast<int>(rows_.size()); }
  std::int64_t size() const { return std::ssize(steps_); }

  // The streak at which a throw can be cancelled; 0 if streaks are not counted.
  int streak_limit() const { return streak_limit_; }

  int dice_at(int cell) const { return rows_[cell].dice; }
  std::span<const ThrowChance> throws_at(int cell) const { return throws_by_dice_[dice_at(cell)]; }

  // One for each of throws_at(cell).
  std::span<const Step> steps_from(int cell) const {
    return {steps_.data() + rows_[cell].first_step, throws_at(cell).size()};
  }

 private:
  struct Row {
    int first_step;
    int dice;
  };

  int streak_limit_;
  std::vector<std::vector<ThrowChance>> throws_by_dice_;
  std::vector<Row> rows_;
  std::vector<Step> steps_;
};

}  // namespace serpentine
