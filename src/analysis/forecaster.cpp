#include <algorithm>

#include <serpentine/analysis/strategy/bumping.hpp>
#include <serpentine/analysis/strategy/finish_line.hpp>
#include <serpentine/analysis/strategy/forecaster_contents.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/playability.hpp>

namespace serpentine {
namespace {

std::vector<double> shared_among_first(const std::vector<int>& ranks) {
  const auto winners = static_cast<double>(std::ranges::count(ranks, 1));
  std::vector<double> chances(ranks.size());
  std::ranges::transform(ranks, chances.begin(), [&](int rank) { return rank == 1 ? 1 / winners : 0; });
  return chances;
}

}  // namespace

strategy::Runner Forecaster::Contents::runner(const GameState& game, int seat) const {
  const Hand hand = game.hand(rules, seat);
  const int state = outlook.states().of(game.positions()[seat], hand);
  if (game.next_seat() != seat) {
    return {.state = state, .rounds_to_skip = std::max(0, game.rounds_to_skip(seat))};
  }
  return {.state = state, .streak = game.streak(), .streak_start = outlook.states().of(game.streak_start(), hand)};
}

std::vector<double> Forecaster::Contents::chances_of_finishing_next(const GameState& game) const {
  std::vector<int> seats;
  std::vector<strategy::Runner> runners;
  seats.reserve(game.players());
  runners.reserve(game.players());
  for (int later = 0; later < game.players(); ++later) {
    const int seat = (*game.next_seat() + later) % game.players();
    if (game.in_play(seat)) {
      seats.push_back(seat);
      runners.push_back(runner(game, seat));
    }
  }
  const std::vector<double> in_order_of_play = strategy::chances_of_finishing_first(outlook, runners);
  std::vector<double> by_seat(game.players());
  for (std::size_t index = 0; index < seats.size(); ++index) {
    by_seat[seats[index]] = in_order_of_play[index];
  }
  return by_seat;
}

Forecaster::Forecaster(const Board& board, const RuleSet& rules) {
  check_playable(board, rules);
  const auto contents = std::make_shared<Contents>(board, rules);
  if (rules.bump) {
    contents->bump_power = strategy::fit_bump_power(*contents);
  }
  contents_ = contents;
}

const Board& Forecaster::board() const {
  return contents_->board;
}

const RuleSet& Forecaster::rules() const {
  return contents_->rules;
}

bool Forecaster::is_exact() const {
  return contents_->outlook.has_distribution() && !rules().power_ups && !rules().bump;
}

std::size_t Forecaster::bytes() const {
  return contents_->outlook.bytes();
}

std::vector<double> Forecaster::chances(const GameState& game) const {
  const int furthest = std::ranges::max(game.positions());
  if (furthest > board().size()) {
    throw InvalidInput("that game is on a larger board than the forecaster's");
  }
  if (game.over() || furthest == board().size()) {
    return shared_among_first(game.ranks());
  }
  const std::vector<double> chances = contents_->chances_of_finishing_next(game);
  return rules().bump ? strategy::raised_to(contents_->bump_power, chances) : chances;
}

}  // namespace serpentine
