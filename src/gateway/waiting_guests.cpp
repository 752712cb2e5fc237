#include <algorithm>

#include <serpentine/gateway/list_cookie.hpp>
#include <serpentine/gateway/waiting_guests.hpp>

namespace serpentine::gateway {
namespace {

// There are several only if a new guest was made while one was waiting.
constexpr ListCookie kGuestsCookie{"serpentine_guests", 2 * services::kTokenBytes, 4};

}  // namespace

std::vector<std::string> WaitingGuests::tokens_in(const Request& request) {
  return kGuestsCookie.read(request);
}

Task<WaitingGuests> WaitingGuests::of(const ApiCall& call) {
  return find(call, tokens_in(call.request));
}

Task<WaitingGuests> WaitingGuests::with_caller(const ApiCall& call) {
  std::vector<std::string> tokens = tokens_in(call.request);
  if (!call.client.token_is_bearer) {
    std::erase(tokens, call.client.token);
    tokens.insert(tokens.begin(), call.client.token);
  }
  return find(call, std::move(tokens));
}

Task<WaitingGuests> WaitingGuests::find(const ApiCall& call, std::vector<std::string> tokens) {
  WaitingGuests waiting;
  for (const std::string& token : tokens) {
    if (const auto user = co_await call.services.sessions.find(token); user && !user->registered) {
      waiting.guests_.push_back({*user, token});
    }
  }
  co_return waiting;
}

std::optional<services::Session> WaitingGuests::next() const {
  const auto found = std::ranges::find_if(guests_, [](const services::Session& guest) { return !guest.user.banned; });
  return found == guests_.end() ? std::nullopt : std::optional(*found);
}

void WaitingGuests::remove(const UserId& guest) {
  std::erase_if(guests_, [&](const services::Session& session) { return session.user.id == guest; });
}

void WaitingGuests::write(Response& response, const ApiCall& call) const {
  if (guests_.empty() && tokens_in(call.request).empty()) {
    return;
  }
  std::vector<std::string> tokens;
  std::ranges::transform(guests_, std::back_inserter(tokens), &services::Session::token);
  kGuestsCookie.write(response, std::move(tokens), call.client);
}

}  // namespace serpentine::gateway
