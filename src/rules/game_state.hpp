#pragma once

#include <optional>
#include <vector>

#include <serpentine/rules/board.hpp>
#include <serpentine/rules/dice.hpp>
#include <serpentine/rules/rule_set.hpp>
#include <serpentine/rules/turn_result.hpp>

namespace serpentine {

constexpr int kMaxPlayers = 64;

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

  // Whether that is a seat that has neither finished nor left.
  bool in_play(int seat) const;

  // By seat, from 1: those who finished, in order; those in play, by position; then those who left, the earliest
  // lowest. Equal positions share a rank, as in 1, 2, 2, 4. Before the end these are the standings.
  std::vector<int> ranks() const;

  // How many dice the next throw takes.
  int dice_count(const Board& board, const RuleSet& rules) const;

  TurnResult play(const Board& board, const RuleSet& rules, Dice& dice);

  // The seat resigns or forfeits. Its position stays as it was, and it cannot be bumped.
  void leave(int seat);

  // Ends the game now, if it is not over yet.
  void stop() { next_seat_.reset(); }

  bool operator==(const GameState&) const = default;

 private:
  struct Seat {
    int rounds_to_skip = 0;
    int fixed_rank = 0;  // Set on finishing or leaving.

    bool operator==(const Seat&) const = default;
  };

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
