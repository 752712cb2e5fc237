#pragma once

#include <serpentine/base/refusal.hpp>
#include <serpentine/services/context.hpp>

namespace serpentine::services {

constexpr std::size_t kTokenBytes = 32;

struct Session {
  User user;
  std::string token;
};

// Not yet stored.
Session new_session(User user);

// After a change to the user in the database. If this fails, the next poll for changes does it.
Task<> forget_copies(Context& context, UserId user);

// A token is 256 random bits, so a plain hash is enough to keep a copy of the store from signing anyone in.
class Sessions {
 public:
  explicit Sessions(Context& context) : context_(context) {}

  // Both throw InvalidInput for a bad name, and mark one that looks like an account's.
  Task<Session> add_guest(std::string name);
  Task<Refusable<User>> rename_guest(UserId guest, std::string name);

  Task<std::optional<User>> find(std::string token);
  Task<> end(std::string token);

 private:
  Context& context_;
};

}  // namespace serpentine::services
