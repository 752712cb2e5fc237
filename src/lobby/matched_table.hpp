#pragma once

#include <serpentine/lobby/ticket.hpp>

// The game that people from one pool play. Bots take any seats that are left, and it is then unrated.
namespace serpentine::lobby {

table::Settings settings_for(Pool pool, const std::vector<UserId>& people, int hold_seconds, Millis start_after);
std::vector<table::Seated> seats_for(Pool pool, const std::vector<UserId>& people, BotLevel bots);

}  // namespace serpentine::lobby
