#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <serpentine/analysis/bots.hpp>

// Holds chances against what came of them. The tests and the benchmark share it.
namespace serpentine {

inline TurnResult play_as(BotLevel level, const Forecaster& forecaster, GameState& game, Dice& dice,
                          std::uint64_t seed) {
  const Board& board = forecaster.board();
  const RuleSet& rules = forecaster.rules();
  const Offer offer = game.throw_dice(board, rules, dice);
  const BotSetup bot{.level = level, .seed = seed, .forecaster = &forecaster};
  const Choice item = offer.has_choice() ? choice_by(bot, board, rules, game, offer) : Choice{};
  return game.choose(board, rules, offer, item, dice);
}

// The forecasts that were nearest to one multiple of 10%.
struct Band {
  double forecasts = 0;
  double promised = 0;
  double won = 0;

  // A band with few forecasts says more about those games than about the forecasts.
  double gap() const { return forecasts < 1000 ? 0 : (won - promised) / forecasts; }
};

using Calibration = std::array<Band, 11>;

// Asks for the chances before every `stride`-th turn of each game.
inline Calibration calibrate(const Forecaster& forecaster, int players, BotLevel level, int games, int stride) {
  Calibration bands;
  for (int seed = 0; seed < games; ++seed) {
    SeededDice dice(seed);
    GameState game(players);
    std::vector<std::vector<double>> forecasts;
    while (!game.over()) {
      if ((game.turn() + seed) % stride == 0) {
        forecasts.push_back(forecaster.chances(game));
      }
      play_as(level, forecaster, game, dice, seed);
    }
    const std::vector<int> ranks = game.ranks();
    for (const std::vector<double>& chances : forecasts) {
      for (int seat = 0; seat < players; ++seat) {
        Band& band = bands.at(std::lround(10 * chances[seat]));
        ++band.forecasts;
        band.promised += chances[seat];
        band.won += ranks[seat] == 1 ? 1 : 0;
      }
    }
  }
  return bands;
}

inline double widest_gap(const Calibration& bands) {
  return std::abs(std::ranges::max(bands, {}, [](const Band& band) { return std::abs(band.gap()); }).gap());
}

}  // namespace serpentine
