#pragma once

#include <optional>
#include <vector>

#include <serpentine/gateway/api_routes.hpp>

namespace serpentine::gateway {

// The guests that a browser had before someone signed in on it. Each waits in a cookie, to be brought into an account
// or to have the browser back at the sign-out.
class WaitingGuests {
 public:
  static std::vector<std::string> tokens_in(const Request& request);

  // Those of the request's cookie who are still guests.
  static Task<WaitingGuests> of(const ApiCall& call);

  // The same, and before them the guest whose cookie a sign-in is about to replace.
  static Task<WaitingGuests> with_caller(const ApiCall& call);

  // The latest who is not banned.
  std::optional<services::Session> next() const;
  void remove(const UserId& guest);

  void write(Response& response, const ApiCall& call) const;

 private:
  static Task<WaitingGuests> find(const ApiCall& call, std::vector<std::string> tokens);

  std::vector<services::Session> guests_;
};

}  // namespace serpentine::gateway
