#include <serpentine/analysis/odds.hpp>
#include <serpentine/analysis/race.hpp>

namespace serpentine {

SoloOdds solo_odds(const Board& board, const RuleSet& rules, Effort effort) {
  Budget budget(effort);
  const SoloGame solo(board, rules, budget);
  return {.mean_turns = solo.mean_turns(), .mean_rounds = solo.mean_rounds()};
}

bool players_interact(const RuleSet& rules, int players) {
  return rules.bump && players > 1;
}

TableOdds table_odds(const Board& board, const RuleSet& rules, int players, Effort effort) {
  check_players(players);
  if (players_interact(rules, players)) {
    throw InvalidInput("players who bump each other can only be simulated");
  }
  if (rules.power_ups) {
    throw InvalidInput("players who choose items can only be simulated");
  }
  Budget for_solo(effort);
  Budget for_race(effort);
  return race(SoloGame(board, rules, for_solo), players, for_race);
}

}  // namespace serpentine
