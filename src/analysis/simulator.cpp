#include <algorithm>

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
    : moves_(moves), players_(players), bump_(rules.bump) {
  for (int cell = 0; cell < moves.finish(); ++cell) {
    if (pickers_[moves.dice_at(cell)].empty()) {
      pickers_[moves.dice_at(cell)] = ThrowPicker(moves.throws_at(cell));
    }
  }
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
  for (std::int64_t round = 1; table.turns_left > 0; ++round) {
    for (int seat = 0; seat < players_; ++seat) {
      if (table.rounds_to_skip[seat] > 0) {
        --table.rounds_to_skip[seat];
        continue;
      }
      play_round(table, seat);
      if (table.cells[seat] == moves_.finish()) {
        random = table.random;
        return GameResult{.winner = seat, .rounds = round, .turns = max_turns - table.turns_left};
      }
    }
  }
  return std::nullopt;
}

inline void Simulator::play_round(Table& table, int seat) const {
  std::uint16_t cell = table.cells[seat];
  std::uint16_t streak_start = cell;
  int streak = 0;
  for (bool throws = true; throws && table.turns_left > 0; --table.turns_left) {
    const Step step = moves_.steps_from(cell)[pickers_[moves_.dice_at(cell)].pick(table.random)];
    if (streak == moves_.streak_limit() && step.cancels_at_limit) {
      cell = streak_start;
      throws = false;
      continue;
    }
    cell = step.to;
    streak = step.lengthens_streak ? streak + 1 : 0;
    streak_start = step.lengthens_streak ? streak_start : cell;
    table.rounds_to_skip[seat] += step.rounds_to_skip;
    throws = step.another_turn;
    if (bump_ && step.lands) {
      std::replace(table.cells.begin(), table.cells.begin() + players_, cell, std::uint16_t{0});
    }
  }
  table.cells[seat] = cell;
}

}  // namespace serpentine
