#include <limits>

#include <serpentine/analysis/strategy/choosers.hpp>
#include <serpentine/analysis/strategy/forecaster_contents.hpp>

namespace serpentine::strategy {
namespace {

// What an item in hand is thought to be worth, in ordinary throws.
constexpr double kThrowsPerItem = 2;

// When the race is as good as decided, the chances are alike and the quicker way is taken.
constexpr double kChancePerRound = 1e-6;

constexpr double kCertain = std::numeric_limits<double>::infinity();

// The first of equals, so an item is never spent for nothing.
template <typename Rate>
std::size_t best_rated(std::span<const Move> moves, const Rate& rate) {
  std::size_t best = 0;
  double highest = -kCertain;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const double rating = moves[index].outcome == Outcome::won ? kCertain : rate(moves[index]);
    if (rating > highest) {
      highest = rating;
      best = index;
    }
  }
  return best;
}

}  // namespace

std::size_t choose_by_rules_of_thumb(const RuleSet& rules, const Hand& hand, std::span<const Move> moves) {
  const double ordinary_throw = rules.dice.count * (rules.dice.faces + 1) / 2.0;
  return best_rated(moves, [&](const Move& move) {
    const int items = (draws_item(rules, hand, move) ? 1 : 0) - (move.use != nullptr ? 1 : 0);
    const int turns = (move.consequences.another_turn ? 1 : 0) - move.consequences.rounds_to_skip;
    return move.token.cell + ordinary_throw * (turns + kThrowsPerItem * items);
  });
}

std::size_t choose_by_forecast(const Forecaster& forecaster, const GameState& game, std::span<const Move> moves) {
  const Forecaster::Contents& contents = forecaster.contents();
  const int seat = *game.next_seat();
  if (!contents.outlook.is_solved()) {
    return choose_by_rules_of_thumb(contents.rules, game.hand(contents.rules, seat), moves);
  }
  return best_rated(moves, [&](const Move& move) {
    double rating = 0;
    contents.for_each_outcome(game, move, [&](const GameState& after, double share) {
      const double rounds =
          contents.outlook.mean(contents.runner(after, seat)) + (move.consequences.another_turn ? 0 : 1);
      rating += share * (contents.chances_of_finishing_next(after)[seat] - kChancePerRound * rounds);
    });
    return rating;
  });
}

}  // namespace serpentine::strategy
