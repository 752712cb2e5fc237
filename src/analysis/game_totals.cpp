#include <algorithm>
#include <cmath>

#include <serpentine/analysis/game_totals.hpp>

namespace serpentine {
namespace {

// 95% of a normal distribution lies within so many standard deviations of its mean.
constexpr double kDeviations = 1.959963984540054;

// Wilson's interval, which holds up for chances near 0 and 1.
Interval interval_of_chance(double share, double games) {
  const double pull = kDeviations * kDeviations / games;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0)};
}

}  // namespace

Interval GameTotals::Sums::interval(double games) const {
  const double centre = mean(games);
  const double deviations = std::max(0.0, static_cast<double>(squares) - games * centre * centre);
  const double reach = kDeviations * std::sqrt(deviations / std::max(1.0, games - 1) / games);
  return {std::max(1.0, centre - reach), centre + reach};
}

void GameTotals::add(const GameTotals& other) {
  games_ += other.games_;
  for (std::size_t seat = 0; seat < wins_.size(); ++seat) {
    wins_[seat] += other.wins_[seat];
  }
  rounds_ = {rounds_.values + other.rounds_.values, rounds_.squares + other.rounds_.squares};
  turns_ = {turns_.values + other.turns_.values, turns_.squares + other.turns_.squares};
}

Simulation GameTotals::summary() const {
  const auto games = static_cast<double>(games_);
  Simulation result{.games = games_,
                    .table = {.players = static_cast<int>(wins_.size()),
                              .mean_rounds = rounds_.mean(games),
                              .mean_total_turns = turns_.mean(games)},
                    .intervals = {.mean_rounds = rounds_.interval(games), .mean_total_turns = turns_.interval(games)}};
  for (const std::int64_t wins : wins_) {
    const double share = static_cast<double>(wins) / games;
    result.table.win_probability.push_back(share);
    result.intervals.win_probability.push_back(wins_.size() == 1 ? Interval{1, 1} : interval_of_chance(share, games));
  }
  return result;
}

}  // namespace serpentine
