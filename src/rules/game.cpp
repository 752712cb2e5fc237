#include <string>
#include <utility>

#include <serpentine/rules/game.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine {

Game::Game(const Board& board, RuleSet rules, int players, int first_seat)
    : board_(board), rules_(std::move(rules)), state_(players, first_seat) {
  check_playable(board_, rules_);
}

const TurnResult& Game::play(Dice& dice) {
  GameState next = state_;
  TurnResult turn = next.play(board_, rules_, dice);
  return commit(std::move(next), std::move(turn));
}

Offer Game::throw_dice(Dice& dice) const {
  return state_.throw_dice(board_, rules_, dice);
}

const TurnResult& Game::choose(const Offer& offer, const Choice& item, Dice& dice) {
  GameState next = state_;
  TurnResult turn = next.choose(board_, rules_, offer, item, dice);
  return commit(std::move(next), std::move(turn));
}

const TurnResult& Game::replay(const TurnResult& recorded) {
  GameState next = state_;
  if (next.replay(board_, rules_, recorded) != recorded) {
    throw InvalidInput("the recorded turn is not what the rules give for turn " + std::to_string(state_.turn()));
  }
  return commit(std::move(next), recorded);
}

bool Game::undo() {
  if (history_.empty()) {
    return false;
  }
  const TurnResult undone = std::move(history_.back());
  history_.pop_back();
  state_ = std::move(earlier_states_.back());
  earlier_states_.pop_back();
  for (GameObserver* observer : observers_) {
    observer->on_undo(undone);
  }
  return true;
}

void Game::leave(int seat) {
  state_.leave(seat);
  for (GameObserver* observer : observers_) {
    observer->on_leave(seat);
  }
  announce_if_over();
}

void Game::stop() {
  if (!state_.over()) {
    state_.stop();
    announce_if_over();
  }
}

void Game::add_observer(GameObserver& observer) {
  observers_.push_back(&observer);
}

void Game::remove_observer(GameObserver& observer) {
  std::erase(observers_, &observer);
}

const TurnResult& Game::commit(GameState next, TurnResult turn) {
  earlier_states_.push_back(std::exchange(state_, std::move(next)));
  history_.push_back(std::move(turn));
  for (GameObserver* observer : observers_) {
    observer->on_turn(history_.back());
  }
  announce_if_over();
  return history_.back();
}

void Game::announce_if_over() const {
  if (!state_.over()) {
    return;
  }
  for (GameObserver* observer : observers_) {
    observer->on_end(state_.ranks());
  }
}

}  // namespace serpentine
