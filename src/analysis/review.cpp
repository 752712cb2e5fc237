#include <algorithm>
#include <cmath>
#include <utility>

#include <serpentine/analysis/review.hpp>
#include <serpentine/analysis/strategy/forecaster_contents.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxTurningPoints = 5;
constexpr double kLeastSwing = 0.1;

// A choice this close to the best is as good, as far as an estimate can tell.
constexpr double kAsGood = 0.0005;

std::vector<double> chances_after(const Forecaster& forecaster, const GameState& game, const Move& move) {
  std::vector<double> mean(game.players());
  forecaster.contents().for_each_outcome(game, move, [&](const GameState& after, double share) {
    const std::vector<double> chances = forecaster.chances(after);
    for (int seat = 0; seat < game.players(); ++seat) {
      mean[seat] += share * chances[seat];
    }
  });
  return mean;
}

void keep_largest(std::vector<TurningPoint>& points) {
  std::ranges::sort(points, {},
                    [](const TurningPoint& point) { return std::pair(-std::abs(point.swing), point.turn); });
  points.resize(std::min(points.size(), kMaxTurningPoints));
  std::ranges::sort(points, {}, &TurningPoint::turn);
}

}  // namespace

Reviewer::Reviewer(const Forecaster& forecaster, int players, int first_seat)
    : forecaster_(forecaster),
      game_(players, first_seat),
      review_{.exact = forecaster.is_exact(), .chances = {forecaster.chances(game_)}} {
  for (const double chance : review_.chances.front()) {
    review_.players.push_back({.start = chance, .result = chance});
  }
}

void Reviewer::add_turn(const TurnResult& turn, Chooser chooser) {
  GameState next = game_;
  const TurnResult played = next.replay(forecaster_.board(), forecaster_.rules(), turn);
  const std::vector<double> by_choice = rate_choice(played, chooser);
  game_ = std::move(next);

  const std::vector<double>& chances = review_.chances.emplace_back(forecaster_.chances(game_));
  for (int seat = 0; seat < game_.players(); ++seat) {
    PlayerReview& player = review_.players[seat];
    const double swing = chances[seat] - std::exchange(player.result, chances[seat]);
    const double by_dice = swing - by_choice[seat];
    player.dice += by_dice;
    (seat == played.seat && chooser == Chooser::player ? player.choices : player.others) += by_choice[seat];
    if (seat == played.seat && std::abs(swing) >= kLeastSwing) {
      const bool by_mistake = swing < 0 && by_choice[seat] < by_dice;
      review_.turning_points.push_back({played.turn, seat, swing, by_mistake ? Cause::choice : Cause::dice});
    }
  }
}

std::vector<double> Reviewer::rate_choice(const TurnResult& turn, Chooser chooser) {
  std::vector<double> change(game_.players());
  const MoveList moves = checked_moves(forecaster_.board(), forecaster_.rules(), game_, turn.faces);
  const bool is_decided = std::ranges::max(game_.positions()) == forecaster_.board().size();
  if (moves.all().size() == 1 || is_decided || !forecaster_.contents().outlook.is_solved()) {
    return change;
  }
  std::vector<RatedOption> options;
  std::vector<std::vector<double>> chances;
  for (const Move& move : moves.all()) {
    chances.push_back(chances_after(forecaster_, game_, move));
    options.push_back({.item = choice_of(move), .to = move.token.cell, .chance = chances.back()[turn.seat]});
  }
  const auto chosen = std::ranges::find(options, turn.item, &RatedOption::item);
  const auto highest = std::ranges::max_element(options, {}, &RatedOption::chance);
  const auto best = highest->chance - chosen->chance < kAsGood ? chosen : highest;
  std::ranges::transform(chances[chosen - options.begin()], chances[best - options.begin()], change.begin(),
                         std::minus());
  if (chooser != Chooser::player) {
    return change;
  }

  const double gain = chosen->chance - options.front().chance;
  PlayerReview& player = review_.players[turn.seat];
  player.gained += gain;
  ++player.decisions;
  player.best_choices += best == chosen ? 1 : 0;
  review_.choices.push_back(
      {turn.turn, turn.seat, turn.item, best->item, best->chance - chosen->chance, gain, options});
  return change;
}

void Reviewer::add_departure(int seat) {
  game_.leave(seat);
  review_.chances.back() = forecaster_.chances(game_);
  for (int other = 0; other < game_.players(); ++other) {
    PlayerReview& player = review_.players[other];
    const double chance = review_.chances.back()[other];
    player.others += chance - std::exchange(player.result, chance);
  }
}

GameReview Reviewer::review() const {
  GameReview review = review_;
  keep_largest(review.turning_points);
  return review;
}

}  // namespace serpentine
