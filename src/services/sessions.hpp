#pragma once

#include <serpentine/services/context.hpp>

namespace serpentine::services {

struct Session {
  User user;
  std::string token;
};

// A token is 256 random bits, so a plain hash is enough to keep a copy of the store from signing anyone in.
class Sessions {
 public:
  explicit Sessions(Context& context) : context_(context) {}

  // Throws InvalidInput for a bad name.
  Task<Session> add_guest(std::string name);

  Task<std::optional<User>> find(std::string token);
  Task<> end(std::string token);

 private:
  Context& context_;
};

}  // namespace serpentine::services
