#include <algorithm>
#include <array>

#include <serpentine/async/log.hpp>
#include <serpentine/base/damaged_log.hpp>
#include <serpentine/store/sql/authorship.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/table/event_json.hpp>

namespace serpentine::store {
namespace {

constexpr std::array kErasures{
    "DELETE FROM usernames WHERE user_id = $1",
    "DELETE FROM likenesses WHERE user_id = $1",
    "DELETE FROM sessions WHERE user_id = $1",
    "DELETE FROM saved_boards WHERE user_id = $1",
    "DELETE FROM relations WHERE user_id = $1 OR other_id = $1",
    "DELETE FROM dice_counts WHERE subject = $1",
    "DELETE FROM dice_audits WHERE subject = $1",
    "DELETE FROM ratings WHERE user_id = $1",
    "DELETE FROM rating_changes WHERE user_id = $1",
    "DELETE FROM received_messages WHERE reader_id = $1 OR author_id = $1",
    "DELETE FROM labels WHERE user_id = $1",
    "DELETE FROM tournament_people WHERE user_id = $1",
    "UPDATE players SET label = NULL WHERE user_id = $1",
};

// A damaged event may hold the name anywhere, so it is written afresh: all else that it said is known.
table::Event seating_without_label(const UserId& user, const std::string& stored, Time game_created_at) {
  Time at = game_created_at;
  try {
    at = table::decode(stored).at;
  } catch (const DamagedLog& error) {
    log_warning("damaged_event_rewritten", {{"problem", error.what()}});
  }
  return {at, table::Seated{.user = user}};
}

// The names that the user gave to further seats on their device. No record holds them, so the games still verify.
void erase_labels(sql::Connection& connection, const UserId& user) {
  const sql::Rows rows = connection.query(
      "SELECT game_id, labels.version, event, (SELECT created_at FROM games WHERE id = game_id) "
      "FROM labels JOIN other_events USING (game_id, version) WHERE user_id = $1",
      {user});
  for (const sql::Row& row : rows) {
    const table::Event event = seating_without_label(user, row[2].text(), from_millis(row[3].integer()));
    connection.query("UPDATE other_events SET event = $1 WHERE game_id = $2 AND version = $3",
                     {table::encode(event), row[0], row[1]});
  }
}

void erase_rows(sql::Connection& connection, const UserId& user) {
  erase_labels(connection, user);
  for (const char* statement : kErasures) {
    connection.query(statement, {user});
  }
}

// Each row has the id, and that of the account which took the user in, if any.
sql::Rows deleted_among(sql::Connection& connection, const std::set<UserId>& users) {
  constexpr std::size_t kAtOnce = 8;
  sql::Rows deleted;
  for (auto user = users.begin(); user != users.end();) {
    sql::Row ids;
    while (ids.size() < kAtOnce) {
      ids.emplace_back(user == users.end() ? UserId() : *user++);
    }
    std::ranges::move(connection.query("SELECT id, merged_into FROM users WHERE deleted_at IS NOT NULL "
                                       "AND id IN ($1, $2, $3, $4, $5, $6, $7, $8)",
                                       ids),
                      std::back_inserter(deleted));
  }
  return deleted;
}

// SQLite has one writer anyway. The number only has to be the same for all nodes, and not that of the migrations.
void take_erasure_lock(sql::Connection& connection, const std::string& function) {
  if (connection.dialect() == sql::Dialect::postgres) {
    connection.run_script("SELECT " + function + "(7365727066)");
  }
}

}  // namespace

void hold_off_erasures(sql::Connection& connection) {
  take_erasure_lock(connection, "pg_advisory_xact_lock_shared");
}

void hold_off_archiving(sql::Connection& connection) {
  take_erasure_lock(connection, "pg_advisory_xact_lock");
}

void erase_again_if_deleted(sql::Connection& connection, const std::set<UserId>& users) {
  for (const sql::Row& row : deleted_among(connection, users)) {
    if (row[1].is_null()) {
      erase_rows(connection, row[0].text());
    } else {
      merging::move_history(connection, row[0].text(), row[1].text());
    }
  }
}

void erase_user(sql::Connection& connection, const UserId& user, Time now) {
  hold_off_archiving(connection);
  users::lock(connection, user);
  authorship::erase_words_of(connection, user);
  for (const UserId& guest : merging::guests_of(connection, user)) {
    erase_user(connection, guest, now);
  }
  erase_rows(connection, user);
  connection.query(
      "UPDATE users SET name = 'Deleted player', password_hash = NULL, recovery_hash = NULL, merged_into = NULL, "
      "deleted_at = $1 WHERE id = $2",
      {to_millis(now), user});
  users::mark_changed(connection, user, now);
}

}  // namespace serpentine::store
