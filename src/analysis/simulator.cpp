#include <algorithm>

#include <serpentine/analysis/rounds.hpp>
#include <serpentine/analysis/simulator.hpp>
#include <serpentine/rules/game_state.hpp>

namespace serpentine {

struct Simulator::Table {
  RandomStream random;
  std::int64_t turns_left;
  std::array<std::uint16_t, kMaxPlayers> cells{};
  std::array<std::int64_t, kMaxPlayers> rounds_to_skip{};
};

Simulator::Simulator(const MoveTable& moves, const RuleSet& rules, int players)
    : moves_(moves), players_(players), bump_(rules.bump), pickers_(pickers_for(moves)) {
  if (players == 1) {
    strides_ = StrideTable::of(moves);
  }
}

bool Simulator::play_games(int games, RandomStream random, std::int64_t max_turns, GameTotals& totals) const {
  if (strides_) {
    return strides_->play(games, random, max_turns, totals);
  }
  for (int played = 0; played < games; ++played) {
    const std::optional<GameResult> game = play_game(random, max_turns);
    if (!game) {
      return false;
    }
    totals.add(*game);
  }
  return true;
}

std::optional<GameResult> Simulator::play_game(RandomStream& random, std::int64_t max_turns) const {
  Table table{.random = random, .turns_left = max_turns};
  const auto result = play_rounds(table, players_, moves_.finish(), [&](int seat) { play_round(table, seat); });
  random = table.random;
  return result;
}

inline void Simulator::play_round(Table& table, int seat) const {
  RoundInPlay round(table.cells[seat]);
  for (; round.throws && table.turns_left > 0; --table.turns_left) {
    const Step step = moves_.steps_from(round.cell)[pickers_[moves_.dice_at(round.cell)].pick(table.random)];
    if (!round.take(step, moves_.streak_limit())) {
      continue;
    }
    table.rounds_to_skip[seat] += step.rounds_to_skip;
    if (bump_ && step.lands) {
      std::replace(table.cells.begin(), table.cells.begin() + players_, round.cell, std::uint16_t{0});
    }
  }
  table.cells[seat] = round.cell;
}

}  // namespace serpentine
