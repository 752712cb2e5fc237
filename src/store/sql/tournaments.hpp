#pragma once

#include <serpentine/store/live_log.hpp>
#include <serpentine/store/sql/connection.hpp>
#include <serpentine/tournament/events.hpp>

namespace serpentine::store::tournaments {

// A tournament's log has a name that no game can have.
constexpr char kLogMark = '#';

inline LogId log_of(const TournamentId& id) {
  return kLogMark + id;
}

inline std::optional<TournamentId> in_log(const LogId& log) {
  return log.starts_with(kLogMark) ? std::optional{log.substr(1)} : std::nullopt;
}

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
