#include <serpentine/store/sql/names.hpp>
#include <serpentine/store/sql/sql_accounts.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store {

Task<> SqlAccounts::add_guest(User user, std::string token_hash, Time now) {
  co_await database_.write([&](sql::Connection& connection) {
    names::lock_for_guest(connection);
    connection.query("INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                     {user.id, user.name, to_millis(now)});
    names::name_new_guest(connection, user, now);
    connection.query(
        "INSERT INTO sessions (token_hash, user_id, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        {token_hash, user.id, to_millis(now)});
  });
}

Task<std::optional<User>> SqlAccounts::find_session(std::string token_hash) {
  const sql::Rows rows = co_await database_.select(
      "SELECT id, name, password_hash, banned_at FROM sessions JOIN users ON id = user_id WHERE token_hash = $1",
      {token_hash});
  if (rows.empty()) {
    co_return std::nullopt;
  }
  co_return User{rows[0][0].text(), rows[0][1].text(), !rows[0][2].is_null(), !rows[0][3].is_null()};
}

Task<> SqlAccounts::end_session(std::string token_hash, Time now) {
  co_await database_.write([&](sql::Connection& connection) {
    for (const sql::Row& row : connection.query("SELECT user_id FROM sessions WHERE token_hash = $1", {token_hash})) {
      users::mark_changed(connection, row[0].text(), now);
    }
    connection.query("DELETE FROM sessions WHERE token_hash = $1", {token_hash});
  });
}

Task<std::vector<User>> SqlAccounts::find_users(std::vector<UserId> ids) {
  std::vector<User> users;
  co_await database_.read([&](sql::Connection& connection) {
    users.clear();
    for (const UserId& id : ids) {
      for (const sql::Row& row : connection.query("SELECT name FROM users WHERE id = $1", {id})) {
        users.push_back({id, row[0].text()});
      }
    }
  });
  co_return users;
}

}  // namespace serpentine::store
