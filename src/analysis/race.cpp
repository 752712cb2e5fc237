#include <cmath>

#include <serpentine/analysis/race.hpp>
#include <serpentine/analysis/steady_decay.hpp>
#include <serpentine/rules/game_state.hpp>

namespace serpentine {
namespace {

// The walk stops when the games still going can add no more than this to any figure.
constexpr double kUnfinished = 1e-12;

// Adds `weight` times a round that each token enters with the chance `playing`. A seat gets to play it if the seats
// before it have not finished in it, and the seats after it had not finished before.
void add_round(TableOdds& odds, double playing, const Moment& round, double weight) {
  double others_playing = weight * std::pow(playing, odds.players - 1);
  odds.mean_rounds += others_playing * playing;
  for (double& chance : odds.win_probability) {
    chance += others_playing * round.finishing;
    odds.mean_total_turns += others_playing * round.throws;
    others_playing *= round.playing_on / playing;
  }
}

}  // namespace

void check_players(int players) {
  const GameState refuses_a_wrong_count(players);
}

TableOdds race(const SoloGame& solo, int players, Budget& budget) {
  const double solo_rounds = solo.mean_rounds();
  if (players == 1) {
    return {.players = 1, .win_probability = {1}, .mean_rounds = solo_rounds, .mean_total_turns = solo.mean_turns()};
  }
  TableOdds odds{.players = players, .win_probability = std::vector<double>(players)};
  RoundWalk walk(solo.chain(), budget);
  SteadyDecay decay(solo_rounds, solo.error());
  // A token's remaining turns average less than its whole mean, so this bounds what the rest of the walk would add.
  for (double playing = 1; std::pow(playing, players - 1) * solo.mean_turns() > kUnfinished;) {
    budget.spend(players);
    const Moment round = walk.next();
    decay.observe(round);
    if (decay.reached()) {
      const double chance_that_someone_finishes = -std::expm1(players * std::log1p(-decay.rate()));
      add_round(odds, playing, round, 1 / chance_that_someone_finishes);
      break;
    }
    add_round(odds, playing, round, 1);
    playing = round.playing_on;
  }
  return odds;
}

}  // namespace serpentine
