#pragma once

#include <serpentine/store/sql/connection.hpp>
#include <serpentine/tournament/events.hpp>

namespace serpentine::store::tournaments {

struct Involvement {
  TournamentId id;
  std::string name;
  Time since;
};

void add(sql::Connection& connection, const tournament::Created& created, Time now);
void involve(sql::Connection& connection, const TournamentId& id, const UserId& user, Time now);

// The latest first.
std::vector<Involvement> involving(sql::Connection& connection, const UserId& user, int limit);

void archive(sql::Connection& connection, const TournamentId& id, const std::vector<std::string>& events);

// Empty unless it has been archived.
std::vector<std::string> archived_events(sql::Connection& connection, const TournamentId& id);

}  // namespace serpentine::store::tournaments
