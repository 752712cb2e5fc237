#include <serpentine/analysis/strategy/states.hpp>
#include <serpentine/rules/move.hpp>

namespace serpentine::strategy {

States::States(const Board& board, const RuleSet& rules) : cells_(board.size()) {
  std::vector<Hand> found;
  const auto number_of = [&](const Hand& hand) {
    const auto [entry, is_new] = numbers_.try_emplace(hand, static_cast<int>(found.size()));
    if (is_new) {
      found.push_back(hand);
    }
    return entry->second;
  };
  number_of(starting_hand(rules));
  while (hands_.size() < found.size()) {
    const Hand hand = found[hands_.size()];
    const bool has_room = rules.power_ups && !hand.full();
    Neighbours neighbours{.hand = hand};
    for (int kind = 0; kind < rules.items.kinds(); ++kind) {
      neighbours.after_spending.push_back(hand.count(kind) > 0 ? number_of(hand.without(kind)) : kNotHeld);
      if (has_room) {
        neighbours.after_gaining.push_back(number_of(hand.with(kind)));
      }
    }
    if (!has_room) {
      neighbours.after_gaining.push_back(number_of(hand));
    }
    hands_.push_back(std::move(neighbours));
  }
}

}  // namespace serpentine::strategy
