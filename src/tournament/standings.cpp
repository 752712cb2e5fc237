#include <algorithm>
#include <tuple>

#include <serpentine/tournament/standings.hpp>

namespace serpentine::tournament {
namespace {

Standing own_tally(const State& state, int index) {
  const Entrant& entrant = state.entrants[index];
  Standing standing{.entrant = index};
  for (int round = 0; round < std::ssize(entrant.appearances); ++round) {
    if (const Result* result = state.result_of(entrant, round)) {
      standing.points += result->points;
      standing.wins += result->place == 1 ? 1 : 0;
      standing.cells += result->position;
    } else if (!entrant.appearances[round].table) {
      standing.points += kPointsForWin;
    }
  }
  return standing;
}

// A mean, since tables differ in size. `tallies` is by entrant.
double mean_points_of_opponents(const State& state, int index, const std::vector<Standing>& tallies) {
  int points = 0;
  int opponents = 0;
  for (int round = 0; round < state.round(); ++round) {
    const Table* table = state.table_of(state.entrants[index], round);
    if (table == nullptr || !table->finished()) {
      continue;
    }
    for (const int other : table->entrants) {
      points += other == index ? 0 : tallies[other].points;
    }
    opponents += static_cast<int>(table->entrants.size()) - 1;
  }
  return opponents == 0 ? 0 : static_cast<double>(points) / opponents;
}

// In both formats a greater key is better, and whoever was removed comes last.
auto swiss_key(const State& state, const Standing& standing) {
  const bool removed = state.entrants[standing.entrant].exit == Exit::removed;
  return std::tuple(!removed, standing.points, standing.opponents, standing.wins, standing.cells, -standing.entrant);
}

auto knockout_key(const State& state, const Standing& standing) {
  const Entrant& entrant = state.entrants[standing.entrant];
  const bool has_lost = entrant.knocked_out;
  const int reached = has_lost ? state.last_round_played(entrant) : static_cast<int>(entrant.appearances.size());
  const Result last = has_lost && reached > 0 ? *state.result_of(entrant, reached - 1) : Result{};
  return std::tuple(entrant.exit != Exit::removed, entrant.contends(), reached, -last.place, last.position,
                    -standing.entrant);
}

}  // namespace

Ranking rank(const State& state, const Banned& banned) {
  const int entrants = static_cast<int>(state.entrants.size());
  Ranking ranking{.rank_of = std::vector<int>(entrants)};
  std::vector<Standing>& standings = ranking.standings;
  for (int index = 0; index < entrants; ++index) {
    standings.push_back(own_tally(state, index));
  }
  for (Standing& standing : standings) {
    standing.opponents = mean_points_of_opponents(state, standing.entrant, standings);
  }
  std::erase_if(standings, [&](const Standing& one) { return banned.contains(state.entrants[one.entrant].id); });
  if (state.seeded && state.is_knockout()) {
    std::ranges::sort(standings, std::greater{}, [&](const Standing& one) { return knockout_key(state, one); });
  } else if (state.seeded) {
    std::ranges::sort(standings, std::greater{}, [&](const Standing& one) { return swiss_key(state, one); });
  }
  for (int place = 0; place < std::ssize(standings); ++place) {
    ranking.rank_of[standings[place].entrant] = place + 1;
  }
  return ranking;
}

}  // namespace serpentine::tournament
