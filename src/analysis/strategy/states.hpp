#pragma once

#include <map>
#include <span>
#include <vector>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>

namespace serpentine::strategy {

// Numbers the states of a lone player: each cell before the finish, with each hand that a game can give.
class States {
 public:
  static constexpr int kNotHeld = -1;

  States(const Board& board, const RuleSet& rules);

  int cells() const { return cells_; }
  int hands() const { return static_cast<int>(hands_.size()); }
  int count() const { return cells() * hands(); }

  int of(int cell, int hand) const { return cell * hands() + hand; }
  int of(int cell, const Hand& hand) const { return of(cell, numbers_.at(hand)); }

  // Hand 0 is the one that everyone starts with.
  const Hand& hand(int number) const { return hands_[number].hand; }

  int after_spending(int hand, int kind) const { return hands_[hand].after_spending[kind]; }

  // Equally likely. A full hand stays as it is.
  std::span<const int> after_gaining(int hand) const { return hands_[hand].after_gaining; }

 private:
  struct Neighbours {
    Hand hand;
    std::vector<int> after_spending;
    std::vector<int> after_gaining;
  };

  int cells_;
  std::map<Hand, int> numbers_;
  std::vector<Neighbours> hands_;
};

}  // namespace serpentine::strategy
