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
Move advance(const Board& board, const RuleSet& rules, int from, int steps, bool earned_extra_turn) {
  if (steps == 0) {
    return stay(Outcome::moved, from, earned_extra_turn);
  }
  const std::optional<int> landed = landing_cell(board, rules, from + steps);
  if (!landed) {
    return stay(Outcome::overshoot, from, earned_extra_turn);
  }
  const int rest = board.resting_cell(*landed, rules.chain_jumps);
  if (rest == board.size()) {
    return {.outcome = Outcome::won, .lands = true, .landed = *landed, .token = {rest}};
  }
  return {.lands = true,
          .landed = *landed,
          .token = {rest},
          .consequences = consequences_at(board, rest, earned_extra_turn)};
}

// Extra turns and streaks follow the throw, however far an item makes the token go.
Move resolve_steps(const Board& board, const RuleSet& rules, const Token& token, Throw thrown, int steps) {
  const bool earned = earns_extra_turn(rules, thrown);
  const bool lengthens_streak = earned && rules.max_streak > 0;
  const int streak_start = token.streak == 0 ? token.cell : token.streak_start;
  if (lengthens_streak && token.streak + 1 == rules.max_streak) {
    return {.outcome = Outcome::cancelled, .steps = steps, .landed = token.cell, .token = {streak_start}};
  }
  Move move = must_wait(rules, token.cell, thrown.total) ? stay(Outcome::waiting, token.cell, earned)
                                                         : advance(board, rules, token.cell, steps, earned);
  move.steps = steps;
  if (lengthens_streak && move.consequences.another_turn) {
    move.token.streak = token.streak + 1;
    move.token.streak_start = streak_start;
  }
  return move;
}

bool is_beyond_help(const Board& board, const Move& as_it_fell) {
  const Jump* jump = as_it_fell.lands ? board.jump_from(as_it_fell.landed) : nullptr;
  return (jump != nullptr && jump->kind == kSnake) || as_it_fell.outcome == Outcome::cancelled ||
         as_it_fell.outcome == Outcome::waiting;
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

int streak_limit(const RuleSet& rules) {
  return rules.extra_turn == ExtraTurn::none ? 0 : std::max(0, rules.max_streak - 1);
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
  return resolve_steps(board, rules, token, thrown, thrown.total);
}

void list_moves(const Board& board, const RuleSet& rules, const Token& token, const Hand& hand, Throw thrown,
                MoveList& moves) {
  moves.clear();
  moves.add(resolve_move(board, rules, token, thrown));
  if (hand == Hand() || is_beyond_help(board, moves.all().front())) {
    return;
  }
  const DiceThrow facts{thrown.total, dice_to_throw(board, rules, token.cell), rules.dice.faces};
  for (const ItemSet::Use& use : rules.items.uses()) {
    const int steps = hand.count(use.kind) > 0 ? use.steps(facts) : thrown.total;
    if (steps < 0 || steps == thrown.total) {
      continue;
    }
    Move move = resolve_steps(board, rules, token, thrown, steps);
    move.use = &use;
    if (move.outcome != Outcome::overshoot) {
      moves.add(move);
    }
  }
}

Choice choice_of(const Move& move) {
  return move.use == nullptr ? Choice() : Choice(move.use->name);
}

Hand starting_hand(const RuleSet& rules) {
  return rules.power_ups ? Hand::one_of_each(rules.items) : Hand();
}

Hand after_spending(const Hand& hand, const Move& move) {
  return move.use == nullptr ? hand : hand.without(move.use->kind);
}

bool draws_item(const RuleSet& rules, const Hand& hand, const Move& move) {
  return rules.power_ups && move.consequences.gains_item && !after_spending(hand, move).full();
}

}  // namespace serpentine
