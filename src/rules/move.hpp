#pragma once

#include <array>
#include <optional>
#include <span>

#include <serpentine/rules/game_state.hpp>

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
  bool lands = false;  // Otherwise no jump, bump or special cell follows.
  int steps = 0;
  int landed = 0;
  Token token;
  Consequences consequences;
  const ItemSet::Use* use = nullptr;  // What it spends, in the rules' items.
};

// The moves that one throw allows, the one that spends nothing first.
class MoveList {
 public:
  void add(const Move& move) { moves_[size_++] = move; }
  std::span<const Move> all() const { return {moves_.data(), size_}; }
  void clear() { size_ = 0; }

 private:
  std::array<Move, kMaxItemUses + 1> moves_;
  std::size_t size_ = 0;
};

Throw throw_of(std::span<const int> faces);
int dice_to_throw(const Board& board, const RuleSet& rules, int cell);
bool earns_extra_turn(const RuleSet& rules, Throw thrown);

// The streak at which a throw can be cancelled; 0 if streaks are not counted.
int streak_limit(const RuleSet& rules);

bool must_wait(const RuleSet& rules, int cell, int total);

// Where a token lands when its cell and the throw add up to `aim`; nowhere if that overshoots.
std::optional<int> landing_cell(const Board& board, const RuleSet& rules, int aim);

// The jump that a token takes next, having arrived by `jump`; null if it comes to rest.
const Jump* jump_after(const Board& board, const RuleSet& rules, const Jump& jump);

// What follows from coming to rest on `cell`, by a throw that did or did not earn an extra turn.
Consequences consequences_at(const Board& board, int cell, bool earned_extra_turn);

// The throw as it fell.
Move resolve_move(const Board& board, const RuleSet& rules, const Token& token, Throw thrown);

// Fills `moves`, which a simulation reuses from turn to turn.
void list_moves(const Board& board, const RuleSet& rules, const Token& token, const Hand& hand, Throw thrown,
                MoveList& moves);

// Those of the game's next turn. Throws InvalidInput if the game is over or the dice cannot show these faces.
MoveList checked_moves(const Board& board, const RuleSet& rules, const GameState& game, const std::vector<int>& faces);

// The game must not be over.
inline Token token_of_mover(const GameState& game) {
  return {game.positions()[*game.next_seat()], game.streak(), game.streak_start()};
}

Choice choice_of(const Move& move);
Hand starting_hand(const RuleSet& rules);
Hand after_spending(const Hand& hand, const Move& move);

// `hand` is the one from before the move.
bool draws_item(const RuleSet& rules, const Hand& hand, const Move& move);

}  // namespace serpentine
