#pragma once

#include <serpentine/tournament/commands.hpp>
#include <serpentine/tournament/state.hpp>

// From the seeding to the last result.
namespace serpentine::tournament {

Started draw_seeds(const State& state, const std::map<UserId, std::int64_t>& ratings, std::string_view secret);
Paired pair_round(const State& state, std::string_view secret);

// For a table of the latest round.
Reported score_table(const State& state, int table, const std::vector<Finish>& finishes);

// How many go on from a knockout table; none for a final or a Swiss table.
std::optional<int> places_going_on(const State& state, const Round& round, const Table& table);

// Whether a running tournament has nothing left to play.
bool is_decided(const State& state);

std::optional<Time> next_round_at(const State& state);
int total_rounds(const State& state);

}  // namespace serpentine::tournament
