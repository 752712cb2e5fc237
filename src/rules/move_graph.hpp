#pragma once

#include <optional>
#include <vector>

#include <serpentine/rules/move.hpp>
#include <serpentine/rules/number_set.hpp>

namespace serpentine {

// Every move that a lone token can make. Listing them would take 60 million edges for 10,000 cells, six 100-sided dice
// and long streaks, so a move is split at its aim, the cell plus the throw: the totals depend only on which of a few
// groups the cell is in, and the rest of the move only on the aim.
//
// Cancelled streaks and waiting for a six are left out, since they lead only to where the token has already been.
class MoveGraph {
 public:
  struct Totals {
    NumberSet forward;
    NumberSet backward;  // Holds highest_total() minus each total.
  };

  // Cells from which the same throws move a token.
  struct Group {
    Totals plain;      // Throws that end a streak.
    Totals streaking;  // Throws that lengthen one.
    int highest_plain = 0;
  };

  struct Rest {
    int cell;
    bool keeps_streak;
  };

  MoveGraph(const Board& board, const RuleSet& rules);

  int finish() const { return board_.size(); }
  int highest_total() const { return rules_.dice.count * rules_.dice.faces; }
  int highest_aim() const { return finish() - 1 + highest_total(); }
  int longest_streak() const { return rules_.max_streak == 0 ? 0 : rules_.max_streak - 1; }

  const std::vector<Group>& groups() const { return groups_; }
  int group_of(int cell) const;

  // Whether an overshoot can end the streak and leave the token where it is.
  bool may_pause(int cell) const;

  // Empty if the aim overshoots.
  std::optional<Rest> rest_after(int aim) const;

 private:
  Group group_like(int cell) const;

  Board board_;
  RuleSet rules_;
  std::vector<Group> groups_;
};

}  // namespace serpentine
