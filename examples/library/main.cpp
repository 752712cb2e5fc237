// Works out how long a well-known board takes, and then plays a game on it.
#include <iomanip>
#include <iostream>

#include <serpentine/analysis/odds.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/game.hpp>

using namespace serpentine;

int main() {
  const Board board = built_in_board("milton-bradley");
  const RuleSet rules = rule_preset("basic");

  std::cout << std::fixed << std::setprecision(2);
  std::cout << "Alone, a game takes " << solo_odds(board, rules).mean_turns << " turns on average.\n";
  std::cout << "Of two players, the first wins " << 100 * table_odds(board, rules, 2).win_probability[0] << "%.\n";

  Game game(board, rules, 2);
  SeededDice dice(7);
  TurnResult last;
  while (!game.state().over()) {
    last = game.play(dice);
  }
  std::cout << "With seed 7, seat " << last.seat << " wins on turn " << last.turn << ".\n";
}
