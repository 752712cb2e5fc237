#include <algorithm>
#include <utility>

#include <serpentine/analysis/strategy/turn_graph.hpp>
#include <serpentine/analysis/throw_chances.hpp>

namespace serpentine::strategy {
namespace {

Sequel sequel_of(const Move& move) {
  if (move.outcome == Outcome::won) {
    return Sequel::finish;
  }
  if (move.token.streak > 0) {
    return Sequel::longer_streak;
  }
  return move.consequences.another_turn ? Sequel::another_turn : Sequel::next_round;
}

}  // namespace

TurnGraph::TurnGraph(const Board& board, const RuleSet& rules) : forks_(board.size()) {
  const ThrowChances chances(rules.dice);
  std::vector<char> found(board.size() + 1);
  found.front() = found.back() = 1;
  for (std::vector<int> unexplored{0}; !unexplored.empty();) {
    const int cell = unexplored.back();
    unexplored.pop_back();
    for (const ThrowChance& option : chances.of(dice_to_throw(board, rules, cell))) {
      Fork& fork = forks_[cell].emplace_back(fork_for(board, rules, cell, option.thrown));
      fork.chance = option.chance;
      ++fork_count_;
      for (const Branch& branch : fork.branches) {
        if (std::exchange(found[branch.to], 1) == 0) {
          unexplored.push_back(branch.to);
        }
      }
    }
  }
}

Fork TurnGraph::fork_for(const Board& board, const RuleSet& rules, int cell, Throw thrown) {
  Fork fork{.cancels_at_limit = streak_limit(rules) > 0 && earns_extra_turn(rules, thrown)};
  MoveList moves;
  list_moves(board, rules, {cell}, starting_hand(rules), thrown, moves);
  for (const Move& move : moves.all()) {
    const Consequences& consequences = move.consequences;
    fork.branches.push_back({.to = move.token.cell,
                             .rounds_to_skip = std::max(0, consequences.rounds_to_skip),
                             .spent_kind = move.use == nullptr ? Branch::kFree : move.use->kind,
                             .sequel = sequel_of(move),
                             .gains_item = consequences.gains_item});
    delays_skips_ = delays_skips_ || (consequences.another_turn && consequences.rounds_to_skip != 0);
  }
  return fork;
}

}  // namespace serpentine::strategy
