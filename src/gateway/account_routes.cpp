#include <serpentine/async/unavailable.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/gateway/known_devices.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/lobby_json.hpp>
#include <serpentine/gateway/password_limits.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/gateway/waiting_guests.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

constexpr Allowance kGuests{"guest", "Too many new players from your network.", limits::kGuestsByAddress,
                            limits::kGuestsByUser};
constexpr Allowance kRenames{"rename", "You are changing your name too often.", std::nullopt, limits::kRenamesByUser};
constexpr Allowance kMerges{"merge", "Too many guests brought along.", std::nullopt, limits::kMergesByUser};

template <Task<Reply> (*Limit)(ApiCall&, Task<Reply>), Task<Reply> (*Handle)(ApiCall&)>
Task<Reply> guarded(ApiCall& call) {
  return Limit(call, Handle(call));
}

Response with_session(Response response, const services::Session& session, const ApiCall& call) {
  response.headers.emplace_back("Set-Cookie", session_cookie(session.token, call.client));
  if (session.user.registered) {
    remember_device(response, call, session.user.id, session.token);
  }
  return response;
}

Response session_reply(const services::Session& session, const ApiCall& call, json::object more = {}) {
  more["user"] = user_json(session.user);
  more["token"] = session.token;
  return with_session(json_reply(more), session, call);
}

Response signed_in_reply(const services::Session& session, const WaitingGuests& guests, const ApiCall& call,
                         json::object more = {}) {
  Response response = session_reply(session, call, std::move(more));
  guests.write(response, call);
  return response;
}

// The browser goes back to the guest that it had before the sign-in, if any.
Response signed_out_reply(WaitingGuests guests, const ApiCall& call) {
  guests.remove(call.user.id);
  const services::Session next = guests.next().value_or(services::Session());
  guests.remove(next.user.id);
  Response response = with_session(empty_reply(), next, call);
  guests.write(response, call);
  return response;
}

Response recovery_code_reply(const std::string& code) {
  return json_reply({{"recovery_code", code}});
}

Task<Reply> add_guest(ApiCall& call) {
  co_return session_reply(co_await call.services.sessions.add_guest(Body(call, {"name"})->required_text("name")), call);
}

Task<Reply> end_session(ApiCall& call) {
  const WaitingGuests guests = co_await WaitingGuests::of(call);
  co_await call.services.sessions.end(call.client.token);
  co_return signed_out_reply(guests, call);
}

// A page must open while the database is away, so then the guests just go on waiting.
Task<std::optional<WaitingGuests>> guests_if_known(const ApiCall& call) {
  try {
    co_return co_await WaitingGuests::of(call);
  } catch (const Unavailable&) {
    co_return std::nullopt;
  }
}

Task<json::object> identity_json(const ApiCall& call, const User& user) {
  const auto games = co_await call.services.context.log().logs_of(user.id);
  co_return json::object{{"user", user_json(user)}, {"registered", user.registered}, {"games", array_of(games)}};
}

// For a browser whose session was ended from elsewhere, or that never got the reply to its sign-out.
Task<Reply> return_to_guest(ApiCall& call) {
  WaitingGuests guests = co_await WaitingGuests::of(call);
  const std::optional<services::Session> next = guests.next();
  if (!next) {
    co_return refuse(Code::unauthorized, "That token is not valid.");
  }
  guests.remove(next->user.id);
  Response response = with_session(json_reply(co_await identity_json(call, next->user)), *next, call);
  guests.write(response, call);
  co_return response;
}

// Every page asks this as it opens, which renews its cookies.
Task<Reply> me(ApiCall& call) {
  if (call.user.id.empty()) {
    co_return co_await return_to_guest(call);
  }
  json::object body = co_await identity_json(call, call.user);
  if (call.client.token_is_bearer) {
    co_return json_reply(body);
  }
  const std::optional<WaitingGuests> guests = co_await guests_if_known(call);
  if (const auto next = guests && call.user.registered ? guests->next() : std::nullopt) {
    body["guest"] = user_json(next->user);
  }
  Response response = with_session(json_reply(body), {call.user, call.client.token}, call);
  if (guests) {
    guests->write(response, call);
  }
  co_return response;
}

Task<Reply> rename_guest(ApiCall& call) {
  const Body body(call, {"name"});
  const auto renamed = co_await call.services.sessions.rename_guest(call.user.id, body->required_text("name"));
  co_return renamed.transform([](const User& user) { return json_reply({{"user", user_json(user)}}); });
}

Task<Reply> merge_guest(ApiCall& call) {
  const Body body(call, {"user", "token"});
  std::vector<std::string> tokens = WaitingGuests::tokens_in(call.request);
  tokens.push_back(body->text("token").value_or(""));
  co_return (co_await call.services.guest_merger.merge(call.user, body.user(), tokens)).transform(empty_reply);
}

Task<Reply> register_guest(ApiCall& call) {
  const Body body(call, {"username", "password"});
  const auto made = co_await call.services.credentials.register_guest(call.user.id, body->required_text("username"),
                                                                      body->required_text("password"));
  co_return made.transform([&](const services::Registration& registration) {
    Response response =
        json_reply({{"user", user_json(registration.user)}, {"recovery_code", registration.recovery_code}});
    return with_session(std::move(response), {registration.user, call.client.token}, call);
  });
}

Task<Reply> sign_in(ApiCall& call) {
  const Body body(call, {"username", "password"});
  const WaitingGuests guests = co_await WaitingGuests::with_caller(call);
  const auto session =
      co_await call.services.credentials.sign_in(body->required_text("username"), body->required_text("password"));
  co_return session.transform([&](const services::Session& made) { return signed_in_reply(made, guests, call); });
}

Task<Reply> sign_out_everywhere(ApiCall& call) {
  const WaitingGuests guests = co_await WaitingGuests::of(call);
  co_return (co_await call.services.credentials.sign_out_everywhere(call.user)).transform([&] {
    return signed_out_reply(guests, call);
  });
}

Task<Reply> change_password(ApiCall& call) {
  const Body body(call, {"password", "new_password"});
  const auto changed = co_await call.services.credentials.change_password(
      call.user.id, call.client.token, body->required_text("password"), body->required_text("new_password"));
  co_return changed.transform(recovery_code_reply);
}

Task<Reply> new_recovery_code(ApiCall& call) {
  const Body body(call, {"password"});
  const auto code = co_await call.services.credentials.new_recovery_code(call.user.id, body->required_text("password"));
  co_return code.transform(recovery_code_reply);
}

Task<Reply> recover(ApiCall& call) {
  const Body body(call, {"username", "recovery_code", "new_password"});
  const WaitingGuests guests = co_await WaitingGuests::with_caller(call);
  const auto recovery = co_await call.services.credentials.recover(
      body->required_text("username"), body->required_text("recovery_code"), body->required_text("new_password"));
  co_return recovery.transform([&](const services::Recovery& made) {
    return signed_in_reply(made.session, guests, call, {{"recovery_code", made.recovery_code}});
  });
}

Task<Reply> delete_account(ApiCall& call) {
  const Body body(call, {"password"});
  const WaitingGuests guests = co_await WaitingGuests::of(call);
  const auto erased = co_await call.services.own_data.erase(call.user, body->text("password").value_or(""));
  co_return erased.transform([&] { return signed_out_reply(guests, call); });
}

constexpr Route kAccountRoutes[] = {
    {"POST", "/guests", SignIn::ignored, add_guest, &kGuests, WhenBusy::ration},
    {"DELETE", "/session", SignIn::required, end_session},
    {"GET", "/me", SignIn::claimed, me},
    {"POST", "/account", SignIn::required, guarded<limit_registration, register_guest>},
    {"POST", "/account/name", SignIn::required, rename_guest, &kRenames},
    {"POST", "/account/merge", SignIn::required, merge_guest, &kMerges},
    {"POST", "/sessions", SignIn::ignored, guarded<limit_sign_in, sign_in>},
    {"DELETE", "/sessions", SignIn::required, sign_out_everywhere},
    {"POST", "/account/password", SignIn::required, guarded<limit_confirmation, change_password>},
    {"POST", "/account/recovery-code", SignIn::required, guarded<limit_confirmation, new_recovery_code>},
    {"POST", "/account/recover", SignIn::ignored, guarded<limit_recovery, recover>},
    {"POST", "/account/delete", SignIn::required, guarded<limit_confirmation, delete_account>},
};

}  // namespace

std::span<const Route> account_routes() {
  return kAccountRoutes;
}

}  // namespace serpentine::gateway
