#include <serpentine/store/lines.hpp>
#include <serpentine/store/sql/authorship.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/tournaments.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::tournaments {

void add(sql::Connection& connection, const tournament::Created& created, Time now) {
  const bool organiser_remains = users::lock(connection, created.organiser).has_value();
  const std::string name = organiser_remains ? created.settings.name : authorship::kErasedTournamentName;
  connection.query(
      "INSERT INTO tournaments (id, name, created_at, organiser) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
      {created.id, name, to_millis(now), created.organiser});
  involve(connection, created.id, created.organiser, now);
}

void involve(sql::Connection& connection, const TournamentId& id, const UserId& user, Time now) {
  if (!users::lock(connection, user)) {
    return;
  }
  connection.query(
      "INSERT INTO tournament_people (user_id, tournament_id, since) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
      {user, id, to_millis(now)});
}

std::vector<Involvement> involving(sql::Connection& connection, const UserId& user, int limit) {
  std::vector<Involvement> found;
  for (const sql::Row& row :
       connection.query("SELECT id, name, since FROM tournament_people JOIN tournaments ON id = tournament_id "
                        "WHERE user_id = $1 ORDER BY since DESC LIMIT $2",
                        {user, limit})) {
    found.push_back({row[0].text(), row[1].text(), from_millis(row[2].integer())});
  }
  return found;
}

void archive(sql::Connection& connection, const TournamentId& id, const std::vector<std::string>& events) {
  hold_off_erasures(connection);
  connection.query("UPDATE tournaments SET events = $1 WHERE id = $2", {join_lines(events), id});
  merging::hand_over_tournament(connection, id);
  if (authorship::of_tournament(connection, id).deleted) {
    authorship::erase_from_tournament(connection, id);
  }
}

std::vector<std::string> archived_events(sql::Connection& connection, const TournamentId& id) {
  const sql::Rows rows = connection.query("SELECT events FROM tournaments WHERE id = $1 AND events IS NOT NULL", {id});
  if (rows.empty()) {
    return {};
  }
  // What is left of an event that was cut short is given too, so that the damage shows.
  const std::string& text = rows[0][0].text();
  return split_lines(text.ends_with('\n') ? text : text + '\n');
}

}  // namespace serpentine::store::tournaments
