#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <serpentine/rules/move.hpp>

namespace serpentine::strategy {

enum class Sequel : char {
  finish,
  next_round,
  another_turn,  // With no streak behind it.
  longer_streak,
};

// One way to move with a throw, unless it cancels a streak.
struct Branch {
  static constexpr int kFree = -1;

  int to = 0;
  int rounds_to_skip = 0;
  int spent_kind = kFree;
  Sequel sequel = Sequel::next_round;
  bool gains_item = false;
};

struct Fork {
  double chance = 0;
  bool cancels_at_limit = false;
  std::vector<Branch> branches;  // For a player who holds every item. The first is free.
};

// Every throw and every way to move with it, asked of the rules once, for the cells that a token can get to.
class TurnGraph {
 public:
  TurnGraph(const Board& board, const RuleSet& rules);

  // Empty for a cell out of reach.
  std::span<const Fork> forks_at(int cell) const { return forks_[cell]; }

  std::int64_t forks() const { return fork_count_; }

  // Whether a cell of the caller's own lets a player go on and skip later, which the values leave out.
  bool delays_skips() const { return delays_skips_; }

 private:
  Fork fork_for(const Board& board, const RuleSet& rules, int cell, Throw thrown);

  std::vector<std::vector<Fork>> forks_;
  std::int64_t fork_count_ = 0;
  bool delays_skips_ = false;
};

}  // namespace serpentine::strategy
