#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>

// Users' own rows and their sessions. Every change is marked, so that all nodes hear of it through changed_since().
namespace serpentine::store::users {

struct Account {
  User user;
  Time created_at;
  std::string password_hash;  // Both are empty for a guest.
  std::string recovery_hash;
};

// A user name, and the form in which it is unique.
struct Username {
  std::string name;
  std::string key;
};

struct Change {
  UserId user;
  Time at;

  auto operator<=>(const Change&) const = default;
};

// A deleted user is not found.
std::optional<Account> find(sql::Connection& connection, const UserId& id);
std::optional<Account> find_by_key(sql::Connection& connection, const std::string& name_key);

// Also keeps other writers off the user until the transaction ends.
std::optional<Account> lock(sql::Connection& connection, const UserId& id);

// Gives the other's account, or nothing if either has gone.
std::optional<Account> lock_both(sql::Connection& connection, const UserId& id, const UserId& other);

// Makes the name the one to sign in with. False if another user has it.
bool claim_name(sql::Connection& connection, const UserId& id, const Username& username, Time now);

void rename_guest(sql::Connection& connection, const UserId& id, const std::string& name, Time now);
void set_secrets(sql::Connection& connection, const UserId& id, const std::string& password_hash,
                 const std::string& recovery_hash);
void set_banned(sql::Connection& connection, const UserId& id, bool banned, Time now);

// The user's oldest sessions make room for it.
void add_session(sql::Connection& connection, const UserId& id, const std::string& token_hash, Time now);
void end_sessions(sql::Connection& connection, const UserId& id, Time now, const std::string& but_token_hash = "");

void mark_changed(sql::Connection& connection, const UserId& id, Time now);
// Changes are stamped by the clock of the database's machine, which is the one clock that all their makers share.
Time time_for_changes(sql::Connection& connection, Time now);

std::vector<Change> changed_since(sql::Connection& connection, Time since);

}  // namespace serpentine::store::users
