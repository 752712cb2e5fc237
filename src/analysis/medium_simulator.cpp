#include <algorithm>

#include <serpentine/analysis/medium_simulator.hpp>
#include <serpentine/analysis/rounds.hpp>
#include <serpentine/analysis/strategy/choosers.hpp>

namespace serpentine {
namespace {

constexpr std::int64_t kMaxChoicesBeforehand = 2'000'000;

std::size_t most_throws(const DiceSpec& dice) {
  const ThrowChances chances(dice);
  return std::max(chances.of(1).size(), chances.of(dice.count).size());
}

}  // namespace

struct MediumSimulator::Table {
  RandomStream random;
  std::int64_t turns_left;
  std::array<std::uint16_t, kMaxPlayers> cells{};
  std::array<std::uint8_t, kMaxPlayers> hands{};
  std::array<std::int64_t, kMaxPlayers> rounds_to_skip{};
};

std::optional<std::int64_t> MediumSimulator::choices_for(const Board& board, const RuleSet& rules) {
  const auto choices = static_cast<std::int64_t>(strategy::States(board, rules).count() * most_throws(rules.dice));
  return choices <= kMaxChoicesBeforehand ? std::optional(choices) : std::nullopt;
}

MediumSimulator::MediumSimulator(const Board& board, const RuleSet& rules, int players)
    : moves_(board, rules),
      states_(board, rules),
      players_(players),
      bump_(rules.bump),
      pickers_(pickers_for(moves_)),
      most_throws_(most_throws(rules.dice)),
      chosen_(states_.count() * most_throws_) {
  MoveList options;
  for (int state = 0; state < states_.count(); ++state) {
    const int cell = state / states_.hands();
    const int number = state % states_.hands();
    const Hand& hand = states_.hand(number);
    for (std::size_t thrown = 0; thrown < moves_.throws_at(cell).size(); ++thrown) {
      list_moves(board, rules, {cell}, hand, moves_.throws_at(cell)[thrown].thrown, options);
      const Move& move = options.all()[strategy::choose_by_rules_of_thumb(rules, hand, options.all())];
      const int kept = move.use == nullptr ? number : states_.after_spending(number, move.use->kind);
      chosen_[state * most_throws_ + thrown] = {.step = step_of(move, moves_.steps_from(cell)[thrown].cancels_at_limit),
                                                .hand_kept = static_cast<std::uint8_t>(kept),
                                                .draws_item = draws_item(rules, hand, move)};
    }
  }
}

std::optional<GameResult> MediumSimulator::play_game(RandomStream& random, std::int64_t max_turns) const {
  Table table{.random = random, .turns_left = max_turns};
  const auto result = play_rounds(table, players_, moves_.finish(), [&](int seat) { play_round(table, seat); });
  random = table.random;
  return result;
}

inline void MediumSimulator::play_round(Table& table, int seat) const {
  std::uint8_t& hand = table.hands[seat];
  RoundInPlay round(table.cells[seat]);
  for (; round.throws && table.turns_left > 0; --table.turns_left) {
    const std::size_t thrown = pickers_[moves_.dice_at(round.cell)].pick(table.random);
    const ChosenStep& chosen = chosen_[states_.of(round.cell, hand) * most_throws_ + thrown];
    if (!round.take(chosen.step, moves_.streak_limit())) {
      continue;
    }
    hand = chosen.hand_kept;
    if (chosen.draws_item) {
      const std::span<const int> hands = states_.after_gaining(hand);
      hand = static_cast<std::uint8_t>(hands[table.random.below(hands.size()).whole]);
    }
    table.rounds_to_skip[seat] += chosen.step.rounds_to_skip;
    if (bump_ && chosen.step.lands) {
      std::replace(table.cells.begin(), table.cells.begin() + players_, round.cell, std::uint16_t{0});
    }
  }
  table.cells[seat] = round.cell;
}

}  // namespace serpentine
