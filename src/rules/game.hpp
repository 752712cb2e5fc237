#pragma once

#include <deque>
#include <vector>

#include <serpentine/rules/game_state.hpp>

namespace serpentine {

// Is told of each change after it has happened. It must not change the game, or its observers, from within a call.
class GameObserver {
 public:
  virtual ~GameObserver() = default;

  virtual void on_turn(const TurnResult& /*turn*/) {}
  virtual void on_undo(const TurnResult& /*undone*/) {}
  virtual void on_leave(int /*seat*/) {}
  virtual void on_end(const std::vector<int>& /*ranks*/) {}
};

// One game with its history. It prints nothing. A call that is refused throws InvalidInput and changes nothing.
class Game {
 public:
  // Refuses a board and rules that check_playable() refuses.
  Game(const Board& board, RuleSet rules, int players, int first_seat = 0);

  const Board& board() const { return board_; }
  const RuleSet& rules() const { return rules_; }
  const GameState& state() const { return state_; }
  const std::deque<TurnResult>& history() const { return history_; }

  // A whole turn, in which no item is spent. The result stays valid until that turn is undone.
  const TurnResult& play(Dice& dice);

  // A turn in two halves, for games with power-ups. Nothing changes before the second.
  Offer throw_dice(Dice& dice) const;
  const TurnResult& choose(const Offer& offer, const Choice& item, Dice& dice);

  // Plays a recorded turn again from its faces and items, and refuses it if the rules give any other result.
  const TurnResult& replay(const TurnResult& recorded);

  // Goes back to just before the last throw, which also takes back any leave() or stop() since. False if there is none.
  bool undo();

  void leave(int seat);
  void stop();

  // The game does not own an observer, which must be removed before it is destroyed.
  void add_observer(GameObserver& observer);
  void remove_observer(GameObserver& observer);

 private:
  const TurnResult& commit(GameState next, TurnResult turn);
  void announce_if_over() const;

  Board board_;
  RuleSet rules_;
  GameState state_;
  std::deque<TurnResult> history_;
  std::vector<GameState> earlier_states_;
  std::vector<GameObserver*> observers_;
};

}  // namespace serpentine
