#pragma once

#include <serpentine/formats/turn_text.hpp>
#include <serpentine/rules/game.hpp>

#include "fuzzing.hpp"

namespace serpentine {

// Once a board and rules are accepted together, nothing in play may be refused.
inline void play_short_game(const Board& board, const RuleSet& rules) {
  constexpr int kTurns = 20;
  std::optional<Game> game = unless_refused([&] { return Game(board, rules, 2); });
  SeededDice dice(1);
  while (game && !game->state().over() && game->state().turn() < kTurns) {
    const std::vector<int> before = game->state().positions();
    const Offer offer = game->throw_dice(dice);
    const TurnResult& turn = game->choose(offer, offer.options[offer.turn % offer.options.size()].item, dice);
    require_safe_to_show(turn_line(board, rules, {"Ann", "Ben"}, before, turn));
  }
}

}  // namespace serpentine
