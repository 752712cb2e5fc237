#include <array>

#include <serpentine/analysis/item_worth.hpp>
#include <serpentine/analysis/strategy/finish_line.hpp>

namespace serpentine {

std::optional<PowerUpAnalysis> analyze_power_ups(const Board& board, const RuleSet& rules) {
  // Solving a larger board takes seconds, and hardly ever gives the whole distribution.
  constexpr int kMostCells = 1000;
  if (board.size() > kMostCells) {
    return std::nullopt;
  }
  const strategy::Outlook outlook(board, rules);
  if (!outlook.has_distribution()) {
    return std::nullopt;
  }
  const auto starting_with = [&](const Hand& hand) { return strategy::Runner{.state = outlook.states().of(0, hand)}; };
  const strategy::Runner empty_handed = starting_with(Hand());
  PowerUpAnalysis analysis{.mean_rounds = 1 + outlook.mean(starting_with(starting_hand(rules)))};
  for (int kind = 0; kind < rules.items.kinds(); ++kind) {
    const strategy::Runner holder = starting_with(Hand().with(kind));
    const double going_first = strategy::chances_of_finishing_first(outlook, std::array{holder, empty_handed})[0];
    const double going_second = strategy::chances_of_finishing_first(outlook, std::array{empty_handed, holder})[1];
    analysis.items.push_back({.item = rules.items.items()[kind].name,
                              .rounds_saved = outlook.mean(empty_handed) - outlook.mean(holder),
                              .win_probability = (going_first + going_second) / 2});
  }
  return analysis;
}

}  // namespace serpentine
