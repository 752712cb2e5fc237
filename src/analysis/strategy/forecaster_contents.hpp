#pragma once

#include <serpentine/analysis/forecaster.hpp>
#include <serpentine/analysis/strategy/outlook.hpp>

namespace serpentine {

struct Forecaster::Contents {
  Board board;
  RuleSet rules;
  strategy::Outlook outlook{board, rules};
  double bump_power = 1;

  strategy::Runner runner(const GameState& game, int seat) const;

  // By seat, of being the next to finish. That is still open under `rank_all` when somebody has won.
  std::vector<double> chances_of_finishing_next(const GameState& game) const;

  // Calls `visit(game, share)` for each game that the move can leave, as there are several if it gains an item.
  template <typename Visit>
  void for_each_outcome(const GameState& game, const Move& move, const Visit& visit) const {
    const bool draws = draws_item(rules, game.hand(rules, *game.next_seat()), move);
    const int outcomes = draws ? rules.items.kinds() : 1;
    for (int kind = 0; kind < outcomes; ++kind) {
      GameState after = game;
      after.make_move(rules, move, draws ? std::optional(kind) : std::nullopt);
      visit(after, 1.0 / outcomes);
    }
  }
};

}  // namespace serpentine
