#pragma once

#include <serpentine/table/draft.hpp>

// What happens when nobody acts.
namespace serpentine::table {

Refusable<void> handle(Draft& draft, const Tick& tick);

// Starts the clocks afresh after an outage, or after the wall clock has been set.
void reset_interrupted_clocks(Draft& draft, Time serving_since);

// When a matched game starts without the seeds that are missing.
std::optional<Time> start_deadline(const State& state);

// When a tournament's game is settled by position.
std::optional<Time> limit_deadline(const State& state);

// When the clock throws or chooses for the person whose turn it is.
std::optional<Time> turn_deadline(const State& state);

// When an absent member loses their seats.
std::optional<Time> hold_deadline(const State& state, const Member& member);

}  // namespace serpentine::table
