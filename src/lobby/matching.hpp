#pragma once

#include <span>
#include <vector>

#include <serpentine/lobby/ticket.hpp>

namespace serpentine::lobby {

// The tickets of one table, as indexes into those given.
using Match = std::vector<std::size_t>;

// How far from their own rating someone accepts an opponent after waiting so long.
int rating_window(Millis waited);

// Fills as many tables as it can, for those who have waited longest first. A party sits together or not at all. No two
// at a table avoid each other, and in ranked play each is within the other's window. A user has one ticket at most.
std::vector<Match> match(std::span<const Ticket> tickets, Time now);

}  // namespace serpentine::lobby
