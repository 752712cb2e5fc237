#pragma once

#include <serpentine/table/decide.hpp>
#include <serpentine/tournament/commands.hpp>
#include <serpentine/tournament/state.hpp>

// Between a tournament and its games.
namespace serpentine::tournament {

// A round waits no longer than this for someone who is away, whatever the server allows elsewhere.
constexpr int kMaxHoldSeconds = 60;

struct Timings {
  int hold_seconds = 0;
  Millis start_after;
};

// For a table of the latest round. The seed follows from the secret, so a game that is made again keeps its commitment.
table::Opening opening_for(const State& state, const Table& table, std::string_view secret, Timings timings);
table::Direct orders_for(const State& state, const Table& table);

std::vector<Finish> finishes_of(const table::State& ended_game);

// For a game that cannot go on: its ending if that can be read, or else by the last positions that can.
std::vector<Finish> finishes_of_damaged(const std::vector<std::string>& stored, std::size_t seats);

}  // namespace serpentine::tournament
