#include <algorithm>
#include <numeric>

#include <serpentine/rules/move.hpp>

namespace serpentine {
namespace {

constexpr int kSix = 6;

Move stay(Outcome outcome, int cell, bool earned_extra_turn) {
  return {.outcome = outcome, .landed = cell, .token = {cell}, .consequences = {.another_turn = earned_extra_turn}};
}

// The move, leaving streaks aside.
Move advance(const Board& board, const RuleSet& rules, int from, int total, bool earned_extra_turn) {
  if (must_wait(rules, from, total)) {
    return stay(Outcome::waiting, from, earned_extra_turn);
  }
  const std::optional<int> landed = landing_cell(board, rules, from + total);
  if (!landed) {
    return stay(Outcome::overshoot, from, earned_extra_turn);
  }
  const int rest = board.resting_cell(*landed, rules.chain_jumps);
  if (rest == board.size()) {
    return {.outcome = Outcome::won, .landed = *landed, .token = {rest}};
  }
  return {.landed = *landed, .token = {rest}, .consequences = consequences_at(board, rest, earned_extra_turn)};
}

}  // namespace

Throw throw_of(std::span<const int> faces) {
  return {.total = std::accumulate(faces.begin(), faces.end(), 0),
          .doubles = faces.size() >= 2 && std::ranges::min(faces) == std::ranges::max(faces)};
}

int dice_to_throw(const Board& board, const RuleSet& rules, int cell) {
  const bool all_dice_overshoot = rules.finish == Finish::exact && board.size() - cell < rules.dice.count;
  return all_dice_overshoot ? 1 : rules.dice.count;
}

bool earns_extra_turn(const RuleSet& rules, Throw thrown) {
  return (rules.extra_turn == ExtraTurn::six && thrown.total == kSix) ||
         (rules.extra_turn == ExtraTurn::doubles && thrown.doubles);
}

bool must_wait(const RuleSet& rules, int cell, int total) {
  return rules.six_to_start && cell == 0 && total != kSix;
}

std::optional<int> landing_cell(const Board& board, const RuleSet& rules, int aim) {
  const int excess = aim - board.size();
  if (excess <= 0) {
    return aim;
  }
  if (rules.finish == Finish::exact) {
    return std::nullopt;
  }
  return rules.finish == Finish::bounce ? std::max(1, board.size() - excess) : board.size();
}

const Jump* jump_after(const Board& board, const RuleSet& rules, const Jump& jump) {
  const bool goes_on = rules.chain_jumps && board.arrival_from(jump.from) == Arrival::continues;
  return goes_on ? board.jump_from(jump.to) : nullptr;
}

Consequences consequences_at(const Board& board, int cell, bool earned_extra_turn) {
  Consequences consequences{.another_turn = earned_extra_turn};
  if (const CellEffect* effect = board.effect_at(cell)) {
    effect->apply(consequences);
  }
  return consequences;
}

Move resolve_move(const Board& board, const RuleSet& rules, const Token& token, Throw thrown) {
  const bool earned = earns_extra_turn(rules, thrown);
  const bool lengthens_streak = earned && rules.max_streak > 0;
  const int streak_start = token.streak == 0 ? token.cell : token.streak_start;
  if (lengthens_streak && token.streak + 1 == rules.max_streak) {
    return {.outcome = Outcome::cancelled, .landed = token.cell, .token = {streak_start}};
  }
  Move move = advance(board, rules, token.cell, thrown.total, earned);
  if (lengthens_streak && move.consequences.another_turn) {
    move.token.streak = token.streak + 1;
    move.token.streak_start = streak_start;
  }
  return move;
}

}  // namespace serpentine
