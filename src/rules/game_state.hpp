#pragma once

#include <optional>
#include <vector>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/dice.hpp>
#include <serpentine/rules/offer.hpp>
#include <serpentine/rules/rule_set.hpp>
#include <serpentine/rules/turn_result.hpp>

namespace serpentine {

constexpr int kMaxPlayers = 64;

struct Move;

// Where a game stands, as a small value with no history. Every call must pass the same board and rules, which
// check_playable() has accepted. A call that is refused throws InvalidInput and changes nothing.
class GameState {
 public:
  // One player makes a solo game, which lasts until the token finishes.
  explicit GameState(int players, int first_seat = 0);

  int players() const { return static_cast<int>(positions_.size()); }
  int turn() const { return turn_; }  // The number of the next throw.
  std::optional<int> next_seat() const { return next_seat_; }
  const std::vector<int>& positions() const { return positions_; }
  bool over() const { return !next_seat_; }

  // The mover's extra-turn throws in a row, where the rules limit them, and the cell before the first of those.
  int streak() const { return streak_; }
  int streak_start() const { return streak_start_; }

  int rounds_to_skip(int seat) const { return seats_.at(seat).rounds_to_skip; }

  // Empty without power-ups.
  Hand hand(const RuleSet& rules, int seat) const;

  // Whether that is a seat that has neither finished nor left.
  bool in_play(int seat) const;

  // By seat, from 1: those who finished, in order; those in play, by position; then those who left, the earliest
  // lowest. Equal positions share a rank, as in 1, 2, 2, 4. Before the end these are the standings.
  std::vector<int> ranks() const;

  // How many dice the next throw takes.
  int dice_count(const Board& board, const RuleSet& rules) const;

  // A whole turn, in which no item is spent.
  TurnResult play(const Board& board, const RuleSet& rules, Dice& dice);

  // A turn in two halves, with a choice between them. The dice of the second draw any item that is gained.
  Offer throw_dice(const Board& board, const RuleSet& rules, Dice& dice) const;
  TurnResult choose(const Board& board, const RuleSet& rules, const Offer& offer, const Choice& item, Dice& dice);

  // The turn that follows from a recorded one's faces and items. The rest of the record is not looked at.
  TurnResult replay(const Board& board, const RuleSet& rules, const TurnResult& recorded);

  // For the library's own simulations, which need no TurnResult.
  void make_move(const RuleSet& rules, const Move& move, std::optional<int> gained_kind);

  // The seat resigns or forfeits. Its position stays as it was, and it cannot be bumped.
  void leave(int seat);

  // Ends the game now, if it is not over yet.
  void stop() { next_seat_.reset(); }

  bool operator==(const GameState&) const = default;

 private:
  struct Seat {
    int rounds_to_skip = 0;
    int fixed_rank = 0;        // Set on finishing or leaving.
    std::optional<Hand> hand;  // None until the seat's first move with power-ups.

    bool operator==(const Seat&) const = default;
  };

  TurnResult take_turn(const Board& board, const RuleSet& rules, std::vector<int> faces, const Choice& item,
                       Dice& dice);
  int mover() const;
  int seats_in_play() const { return players() - finishers_ - leavers_; }
  void bump_others(int seat);
  void finish(int seat, bool rank_all);
  void pass_dice();

  std::vector<int> positions_;
  std::vector<Seat> seats_;
  std::optional<int> next_seat_;
  int turn_ = 0;
  int streak_ = 0;
  int streak_start_ = 0;
  int finishers_ = 0;
  int leavers_ = 0;
};

}  // namespace serpentine
