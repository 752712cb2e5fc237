#include <algorithm>

#include <serpentine/tournament/state.hpp>

namespace serpentine::tournament {

State::State(const Created& created, Time at)
    : id(created.id),
      code(created.code),
      organiser(created.organiser),
      settings(created.settings),
      created_at(at),
      progressed_at(at) {}

bool State::has_orders_to_relay() const {
  return !rounds.empty() && std::ranges::any_of(rounds.back().tables, &Table::awaits_orders);
}

std::vector<GameId> State::unfinished_games() const {
  std::vector<GameId> games;
  for (const Table& table : rounds.back().tables) {
    if (!table.finished()) {
      games.push_back(table.game);
    }
  }
  return games;
}

int State::contenders() const {
  return static_cast<int>(std::ranges::count_if(entrants, &Entrant::contends));
}

const Entrant* State::entrant(const EntrantId& entrant_id) const {
  const auto found = indexes.find(entrant_id);
  return found == indexes.end() ? nullptr : &entrants[found->second];
}

const Table* State::table_of(const Entrant& entrant, int round_index) const {
  if (round_index < 0 || round_index >= std::ssize(entrant.appearances)) {
    return nullptr;
  }
  const std::optional<int>& table = entrant.appearances[round_index].table;
  return table ? &rounds[round_index].tables[*table] : nullptr;
}

const Result* State::result_of(const Entrant& entrant, int round_index) const {
  const Table* table = table_of(entrant, round_index);
  return table != nullptr && table->finished() ? &table->results[entrant.appearances[round_index].seat] : nullptr;
}

int State::last_round_played(const Entrant& entrant) const {
  for (int played = round(); played > 0; --played) {
    if (const Result* result = result_of(entrant, played - 1); result != nullptr && !result->no_show) {
      return played;
    }
  }
  return 0;
}

}  // namespace serpentine::tournament
