#include <algorithm>
#include <chrono>

#include <serpentine/store/sql/names.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/likeness.hpp>

namespace serpentine::store::names {
namespace {

constexpr auto kGuest = "guest";
constexpr auto kAccount = "account";
constexpr auto kInsertLikenesses = "INSERT INTO likenesses (likeness, kind, user_id)";

// SQLite has one writer anyway. The number only has to be the same for all nodes, and that of no other lock.
void take_names_lock(sql::Connection& connection, const std::string& function) {
  if (connection.dialect() == sql::Dialect::postgres) {
    connection.run_script("SELECT " + function + "(7365727067)");
  }
}

std::set<UserId> holders_of_one_like(sql::Connection& connection, const std::string& name, const char* kind) {
  std::set<UserId> holders;
  for (const std::string& likeness : likenesses(name)) {
    for (const sql::Row& row :
         connection.query("SELECT user_id FROM likenesses WHERE likeness = $1 AND kind = $2", {likeness, kind})) {
      holders.insert(row[0].text());
    }
  }
  return holders;
}

void add_likeness_rows(sql::Rows& rows, const UserId& user, const std::string& name, const char* kind) {
  for (const std::string& likeness : likenesses(name)) {
    rows.push_back({likeness, kind, user});
  }
}

void index_name(sql::Connection& connection, const UserId& user, const std::string& name, const char* kind) {
  sql::Rows rows;
  add_likeness_rows(rows, user, name, kind);
  connection.query("DELETE FROM likenesses WHERE user_id = $1 AND kind <> 'withdrawn'", {user});
  connection.insert(kInsertLikenesses, rows);
}

void mark_guests_like(sql::Connection& connection, const std::string& name, Time now) {
  for (const UserId& id : holders_of_one_like(connection, name, kGuest)) {
    if (const auto guest = users::lock(connection, id)) {
      rename_guest(connection, id, guest->user.name, now);
    }
  }
}

}  // namespace

void lock_for_guest(sql::Connection& connection) {
  take_names_lock(connection, "pg_advisory_xact_lock_shared");
}

void lock_for_account(sql::Connection& connection) {
  take_names_lock(connection, "pg_advisory_xact_lock");
}

std::string free_for_guest(sql::Connection& connection, const std::string& wanted) {
  std::string name = wanted;
  for (int number = 1; !holders_of_one_like(connection, name, kAccount).empty(); ++number) {
    name = marked_as_guest(wanted, number);
  }
  return name;
}

std::string name_new_guest(sql::Connection& connection, const User& guest, Time now) {
  if (!holders_of_one_like(connection, guest.name, kAccount).empty()) {
    return rename_guest(connection, guest.id, guest.name, now);
  }
  index_name(connection, guest.id, guest.name, kGuest);
  return guest.name;
}

std::string rename_guest(sql::Connection& connection, const UserId& guest, const std::string& wanted, Time now) {
  std::string name = free_for_guest(connection, wanted);
  users::rename_guest(connection, guest, name, now);
  index_name(connection, guest, name, kGuest);
  return name;
}

bool give_to_account(sql::Connection& connection, const UserId& user, const std::string& name, Time now) {
  std::set<UserId> others = holders_of_one_like(connection, name, kAccount);
  others.erase(user);
  if (!others.empty() || !users::claim_name(connection, user, {name, name_key(name)}, now)) {
    return false;
  }
  index_name(connection, user, name, kAccount);
  mark_guests_like(connection, name, now);
  return true;
}

void withdraw(sql::Connection& connection, const UserId& user) {
  connection.query(
      "INSERT INTO likenesses (likeness, kind, user_id) SELECT likeness, 'withdrawn', user_id FROM likenesses "
      "WHERE user_id = $1 AND kind <> 'withdrawn' ON CONFLICT DO NOTHING",
      {user});
}

bool was_withdrawn(sql::Connection& connection, const UserId& user, const std::string& name) {
  // Not if it is also like their present name, as after the operator has corrected a capital.
  return std::ranges::any_of(likenesses(name), [&](const std::string& likeness) {
    const sql::Rows kinds =
        connection.query("SELECT kind FROM likenesses WHERE likeness = $1 AND user_id = $2", {likeness, user});
    return kinds.size() == 1 && kinds[0][0].text() == "withdrawn";
  });
}

void index_existing(sql::Connection& connection) {
  sql::Rows rows;
  std::vector<std::string> account_names;
  for (const sql::Row& user :
       connection.query("SELECT id, name, password_hash FROM users WHERE deleted_at IS NULL", {})) {
    add_likeness_rows(rows, user[0].text(), user[1].text(), user[2].is_null() ? kGuest : kAccount);
    if (!user[2].is_null()) {
      account_names.push_back(user[1].text());
    }
  }
  connection.insert(kInsertLikenesses, rows);
  const Time now = std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now());
  for (const std::string& name : account_names) {
    mark_guests_like(connection, name, now);
  }
}

}  // namespace serpentine::store::names
