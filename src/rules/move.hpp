#pragma once

#include <optional>
#include <span>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>
#include <serpentine/rules/turn_result.hpp>

// What a throw does to one token, as pure functions that allocate nothing. Play, the playability check and any analysis
// get their transitions here. The header is not installed, so it can change as rules are added.
namespace serpentine {

// All that the rules ask about a throw.
struct Throw {
  int total = 0;
  bool doubles = false;  // Two or more dice, all alike.
};

// All that a token's next move depends on.
struct Token {
  int cell = 0;
  int streak = 0;        // Counted only where the rules limit it.
  int streak_start = 0;  // The cell before the streak's first throw; 0 without a streak.

  bool operator==(const Token&) const = default;
};

struct Move {
  Outcome outcome = Outcome::moved;
  int landed = 0;
  Token token;
  Consequences consequences;
};

Throw throw_of(std::span<const int> faces);
int dice_to_throw(const Board& board, const RuleSet& rules, int cell);
bool earns_extra_turn(const RuleSet& rules, Throw thrown);
bool must_wait(const RuleSet& rules, int cell, int total);

// Where a token lands when its cell and the throw add up to `aim`; nowhere if that overshoots.
std::optional<int> landing_cell(const Board& board, const RuleSet& rules, int aim);

// The jump that a token takes next, having arrived by `jump`; null if it comes to rest.
const Jump* jump_after(const Board& board, const RuleSet& rules, const Jump& jump);

// What follows from coming to rest on `cell`, by a throw that did or did not earn an extra turn.
Consequences consequences_at(const Board& board, int cell, bool earned_extra_turn);

Move resolve_move(const Board& board, const RuleSet& rules, const Token& token, Throw thrown);

}  // namespace serpentine
