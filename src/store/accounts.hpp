#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/async/task.hpp>
#include <serpentine/base/refusal.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine {

struct User {
  UserId id;
  std::string name;
  bool registered = false;
  bool banned = false;

  bool operator==(const User&) const = default;
};

inline tl::unexpected<Refusal> no_such_user() {
  return refuse(Code::not_found, "There is no such player.");
}

inline tl::unexpected<Refusal> user_banned() {
  return refuse(Code::banned, "You have been banned from this server.");
}

}  // namespace serpentine

namespace serpentine::store {

// Users and their sessions. It never sees a token, only its hash. Any call may throw Unavailable.
class Accounts {
 public:
  virtual ~Accounts() = default;

  virtual Task<> add_guest(User user, std::string token_hash, Time now) = 0;
  virtual Task<std::optional<User>> find_session(std::string token_hash) = 0;
  virtual Task<> end_session(std::string token_hash, Time now) = 0;

  // With only their ids and names.
  virtual Task<std::vector<User>> find_users(std::vector<UserId> ids) = 0;

  // Drops any copy of the user and their sessions, after a change in the database.
  virtual Task<> forget(UserId user) = 0;
};

}  // namespace serpentine::store
