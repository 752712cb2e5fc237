#include <algorithm>
#include <limits>
#include <string>

#include <serpentine/analysis/move_table.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {
namespace {

constexpr int kMaxRoundsToSkip = std::numeric_limits<decltype(Step::rounds_to_skip)>::max();
static_assert(kMaxBoardSize <= std::numeric_limits<decltype(Step::to)>::max());

Step step_for(const Board& board, const RuleSet& rules, const Token& at_limit, Throw thrown) {
  const bool cancels =
      at_limit.streak > 0 && resolve_move(board, rules, at_limit, thrown).outcome == Outcome::cancelled;
  return step_of(resolve_move(board, rules, {at_limit.cell}, thrown), cancels);
}

}  // namespace

Step step_of(const Move& move, bool cancels_at_limit) {
  const int skips = move.consequences.rounds_to_skip;
  if (skips < 0 || skips > kMaxRoundsToSkip) {
    throw InvalidInput("cell " + std::to_string(move.token.cell) + " must skip 0 to " +
                       std::to_string(kMaxRoundsToSkip) + " rounds to be analysed, not " + std::to_string(skips));
  }
  return {.to = static_cast<std::uint16_t>(move.token.cell),
          .rounds_to_skip = static_cast<std::uint8_t>(skips),
          .another_turn = move.consequences.another_turn,
          .lengthens_streak = move.token.streak > 0,
          .cancels_at_limit = cancels_at_limit,
          .lands = move.lands};
}

MoveTable::MoveTable(const Board& board, const RuleSet& rules)
    : streak_limit_(serpentine::streak_limit(rules)), throws_by_dice_(kMaxDice + 1) {
  const ThrowChances chances(rules.dice);
  throws_by_dice_[rules.dice.count] = chances.of(rules.dice.count);
  steps_.reserve(board.size() * throws_by_dice_[rules.dice.count].size());
  for (int cell = 0; cell < board.size(); ++cell) {
    const int dice = dice_to_throw(board, rules, cell);
    if (throws_by_dice_[dice].empty()) {
      throws_by_dice_[dice] = chances.of(dice);
    }
    rows_.push_back({.first_step = static_cast<int>(steps_.size()), .dice = dice});
    const Token at_limit{.cell = cell, .streak = streak_limit_, .streak_start = cell};
    for (const ThrowChance& option : throws_by_dice_[dice]) {
      steps_.push_back(step_for(board, rules, at_limit, option.thrown));
    }
  }
}

}  // namespace serpentine
