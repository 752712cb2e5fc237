#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::users {
namespace {

constexpr int kMaxSessions = 50;

std::optional<Account> account_where(sql::Connection& connection, const std::string& condition,
                                     const std::string& value) {
  const sql::Rows rows = connection.query(
      "SELECT id, name, banned_at, created_at, COALESCE(password_hash, ''), COALESCE(recovery_hash, '') FROM users "
      "WHERE deleted_at IS NULL AND " +
          condition,
      {value});
  if (rows.empty()) {
    return std::nullopt;
  }
  const sql::Row& row = rows[0];
  return Account{.user = {row[0].text(), row[1].text(), !row[4].text().empty(), !row[2].is_null()},
                 .created_at = from_millis(row[3].integer()),
                 .password_hash = row[4].text(),
                 .recovery_hash = row[5].text()};
}

}  // namespace

std::optional<Account> find(sql::Connection& connection, const UserId& id) {
  return account_where(connection, "id = $1", id);
}

std::optional<Account> find_by_key(sql::Connection& connection, const std::string& name_key) {
  return account_where(connection, "id = (SELECT user_id FROM usernames WHERE name_key = $1)", name_key);
}

std::optional<Account> lock(sql::Connection& connection, const UserId& id) {
  connection.query("UPDATE users SET name = name WHERE id = $1", {id});
  return find(connection, id);
}

std::optional<Account> lock_both(sql::Connection& connection, const UserId& id, const UserId& other) {
  // In one order, so that two nodes do not deadlock.
  const auto first = lock(connection, std::min(id, other));
  const auto second = lock(connection, std::max(id, other));
  if (!first || !second) {
    return std::nullopt;
  }
  return other < id ? first : second;
}

bool claim_name(sql::Connection& connection, const UserId& id, const Username& username, Time now) {
  connection.query("INSERT INTO usernames (name_key, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                   {username.key, id});
  if (connection.query("SELECT 1 FROM usernames WHERE name_key = $1 AND user_id = $2", {username.key, id}).empty()) {
    return false;
  }
  connection.query("DELETE FROM usernames WHERE user_id = $1 AND name_key <> $2", {id, username.key});
  rename_guest(connection, id, username.name, now);
  return true;
}

void rename_guest(sql::Connection& connection, const UserId& id, const std::string& name, Time now) {
  connection.query("UPDATE users SET name = $1 WHERE id = $2", {name, id});
  mark_changed(connection, id, now);
}

void set_secrets(sql::Connection& connection, const UserId& id, const std::string& password_hash,
                 const std::string& recovery_hash) {
  connection.query("UPDATE users SET password_hash = $1, recovery_hash = $2 WHERE id = $3",
                   {password_hash, recovery_hash, id});
}

void set_banned(sql::Connection& connection, const UserId& id, bool banned, Time now) {
  connection.query("UPDATE users SET banned_at = $1 WHERE id = $2", {banned ? to_millis(now) : sql::Value(), id});
  mark_changed(connection, id, now);
}

void add_session(sql::Connection& connection, const UserId& id, const std::string& token_hash, Time now) {
  connection.query("INSERT INTO sessions (token_hash, user_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                   {token_hash, id, to_millis(now)});
  const sql::Rows ended = connection.query(
      "DELETE FROM sessions WHERE user_id = $1 AND token_hash NOT IN "
      "(SELECT token_hash FROM sessions WHERE user_id = $1 ORDER BY created_at DESC LIMIT $2) RETURNING 1",
      {id, kMaxSessions});
  if (!ended.empty()) {
    mark_changed(connection, id, now);
  }
}

void end_sessions(sql::Connection& connection, const UserId& id, Time now, const std::string& but_token_hash) {
  connection.query("DELETE FROM sessions WHERE user_id = $1 AND token_hash <> $2", {id, but_token_hash});
  mark_changed(connection, id, now);
}

Time time_for_changes(sql::Connection& connection, Time now) {
  if (connection.dialect() != sql::Dialect::postgres) {
    return now;
  }
  return from_millis(
      connection.query("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint", {})[0][0].integer());
}

// Always to a later time than before, so that two changes are never taken for one.
void mark_changed(sql::Connection& connection, const UserId& id, Time now) {
  connection.query(
      "UPDATE users SET changed_at = CASE WHEN changed_at >= $1 THEN changed_at + 1 ELSE $1 END WHERE id = $2",
      {to_millis(time_for_changes(connection, now)), id});
}

std::vector<Change> changed_since(sql::Connection& connection, Time since) {
  std::vector<Change> changes;
  for (const sql::Row& row :
       connection.query("SELECT id, changed_at FROM users WHERE changed_at > $1", {to_millis(since)})) {
    changes.push_back({row[0].text(), from_millis(row[1].integer())});
  }
  return changes;
}

}  // namespace serpentine::store::users
