#pragma once

#include <vector>

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/analysis/budget.hpp>
#include <serpentine/analysis/move_table.hpp>

namespace serpentine {

// Where a lone token can get to, and the quickest way to the finish.
class Reach {
 public:
  // The board and rules must have passed check_playable().
  Reach(const MoveTable& moves, Budget& budget);

  bool can_stand_on(int cell) const { return lowest_streak_[cell] != kNever; }
  bool can_stand_without_streak(int cell) const { return lowest_streak_[cell] == 0; }

  std::vector<PlannedTurn> shortest_game(const MoveTable& moves, const DiceSpec& dice) const;

 private:
  static constexpr int kNever = kMaxStreak;

  struct Visit {
    int cell = 0;
    int streak = 0;
    int previous = 0;  // Index into `visits_`.
    Throw thrown{};
  };

  std::vector<int> lowest_streak_;
  std::vector<Visit> visits_;  // In order of the turns that they take.
};

}  // namespace serpentine
