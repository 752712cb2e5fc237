#include <string>

#include <serpentine/rules/game_state.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/move.hpp>

namespace serpentine {

GameState::GameState(int players, int first_seat) : next_seat_(first_seat) {
  if (players < 1 || players > kMaxPlayers) {
    throw InvalidInput("a game takes 1 to " + std::to_string(kMaxPlayers) + " players, not " + std::to_string(players));
  }
  if (first_seat < 0 || first_seat >= players) {
    throw InvalidInput("seat " + std::to_string(first_seat) + " cannot start, as there is no such seat");
  }
  positions_.resize(players);
  seats_.resize(players);
}

bool GameState::in_play(int seat) const {
  return seat >= 0 && seat < players() && seats_[seat].fixed_rank == 0;
}

std::vector<int> GameState::ranks() const {
  std::vector<int> ranks(seats_.size());
  for (int seat = 0; seat < players(); ++seat) {
    int ahead = finishers_;
    for (int other = 0; other < players(); ++other) {
      ahead += in_play(other) && positions_[other] > positions_[seat] ? 1 : 0;
    }
    ranks[seat] = in_play(seat) ? ahead + 1 : seats_[seat].fixed_rank;
  }
  return ranks;
}

int GameState::dice_count(const Board& board, const RuleSet& rules) const {
  return dice_to_throw(board, rules, positions_[mover()]);
}

Hand GameState::hand(const RuleSet& rules, int seat) const {
  const std::optional<Hand>& hand = seats_.at(seat).hand;
  return hand ? *hand : starting_hand(rules);
}

void GameState::make_move(const RuleSet& rules, const Move& move, std::optional<int> gained_kind) {
  const int seat = mover();
  ++turn_;
  positions_[seat] = move.token.cell;
  streak_ = move.token.streak;
  streak_start_ = move.token.streak_start;
  seats_[seat].rounds_to_skip += move.consequences.rounds_to_skip;
  if (rules.power_ups) {
    const Hand kept = after_spending(hand(rules, seat), move);
    seats_[seat].hand = gained_kind ? kept.with(*gained_kind) : kept;
  }
  if (move.outcome == Outcome::moved && move.lands && rules.bump) {
    bump_others(seat);
  }
  if (move.outcome == Outcome::won) {
    finish(seat, rules.rank_all);
  } else if (!move.consequences.another_turn) {
    pass_dice();
  }
}

void GameState::leave(int seat) {
  const bool holds_dice = mover() == seat;
  if (!in_play(seat)) {
    throw InvalidInput("seat " + std::to_string(seat) + " is not in play");
  }
  seats_[seat].fixed_rank = players() - leavers_;
  ++leavers_;
  if (seats_in_play() <= 1) {
    stop();
  } else if (holds_dice) {
    pass_dice();
  }
}

int GameState::mover() const {
  if (over()) {
    throw InvalidInput("the game is over");
  }
  return *next_seat_;
}

void GameState::bump_others(int seat) {
  for (int other = 0; other < players(); ++other) {
    if (other != seat && in_play(other) && positions_[other] == positions_[seat]) {
      positions_[other] = 0;
    }
  }
}

void GameState::finish(int seat, bool rank_all) {
  ++finishers_;
  seats_[seat].fixed_rank = finishers_;
  if (rank_all && seats_in_play() > 1) {
    pass_dice();
  } else {
    stop();
  }
}

void GameState::pass_dice() {
  streak_ = 0;
  streak_start_ = 0;
  // Someone is in play, and each lap uses up one of their skips, so this ends.
  for (int seat = (mover() + 1) % players();; seat = (seat + 1) % players()) {
    if (!in_play(seat)) {
      continue;
    }
    if (seats_[seat].rounds_to_skip <= 0) {
      next_seat_ = seat;
      return;
    }
    --seats_[seat].rounds_to_skip;
  }
}

}  // namespace serpentine
