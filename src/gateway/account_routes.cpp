#include <serpentine/async/on_exit.hpp>
#include <serpentine/fairness/crypto.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/lobby_json.hpp>
#include <serpentine/gateway/replies.hpp>
#include <serpentine/gateway/request_body.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::gateway {
namespace {

namespace json = boost::json;

constexpr Allowance kGuests{"guest", "Too many new players from your network.", limits::kGuestsByAddress};
constexpr Allowance kHashes{"hash", "Too many passwords from your network.", limits::kPasswordsByAddress};

// Their "user" is a name, with or without an address. The strict one is by address, so that a stranger who guesses
// wrongly cannot lock the owner out.
constexpr Allowance kGuessesFromAddress{"guess", "Too many wrong tries.", std::nullopt, limits::kGuessesFromOneAddress};
constexpr Allowance kGuessesInAll{"guesses", "Too many wrong tries.", std::nullopt, limits::kGuessesFromAnywhere};

// Every guess is paid for first, so that many at once cannot all get through. One that was not wrong is refunded.
Task<Reply> as_guess(ApiCall& call, std::string username, Task<Reply> attempt) {
  const std::string name = sha256_hex(name_key(clean_name(username)));
  const Spender from_address{.user = name + ":" + call.client.address};
  // Each route has its own, so that a crowd guessing at the door cannot keep the owner from the recovery code.
  const Spender in_all{.user = name + ":" + std::string(call.request.path())};
  if (const auto allowed = co_await call.throttle.spend(kGuessesFromAddress, from_address); !allowed) {
    co_return tl::unexpected(allowed.error());
  }
  if (const auto allowed = co_await call.throttle.spend(kGuessesInAll, in_all); !allowed) {
    call.throttle.give_back(kGuessesFromAddress, from_address);
    co_return tl::unexpected(allowed.error());
  }
  bool was_wrong = false;
  const OnExit refund([&] {
    if (!was_wrong) {
      call.throttle.give_back(kGuessesFromAddress, from_address);
      call.throttle.give_back(kGuessesInAll, in_all);
    }
  });
  Reply reply = co_await attempt;
  was_wrong = !reply && reply.error().code == Code::wrong_password;
  co_return reply;
}

// For a route that checks a password or a recovery code: the caller's own, or that of the name in the body.
template <Task<Reply> (*Handle)(ApiCall&)>
Task<Reply> guarded(ApiCall& call) {
  if (!call.user.id.empty()) {
    return as_guess(call, call.user.registered ? call.user.name : call.user.id, Handle(call));
  }
  return as_guess(call, ObjectReader(parse_json(call.request.body), "the request").required_text("username"),
                  Handle(call));
}

Response with_cookie(Response response, const std::string& token, const ApiCall& call) {
  response.headers.emplace_back("Set-Cookie", session_cookie(token, call.client));
  return response;
}

Response session_reply(const services::Session& session, const ApiCall& call, json::object more = {}) {
  more["user"] = user_json(session.user);
  more["token"] = session.token;
  return with_cookie(json_reply(more), session.token, call);
}

Response recovery_code_reply(const std::string& code) {
  return json_reply({{"recovery_code", code}});
}

Task<Reply> add_guest(ApiCall& call) {
  co_return session_reply(co_await call.services.sessions.add_guest(Body(call, {"name"})->required_text("name")), call);
}

Task<Reply> end_session(ApiCall& call) {
  co_await call.services.sessions.end(call.client.token);
  co_return with_cookie(empty_reply(), "", call);
}

Task<Reply> me(ApiCall& call) {
  const auto games = co_await call.services.context.log().logs_of(call.user.id);
  co_return json_reply(
      {{"user", user_json(call.user)}, {"registered", call.user.registered}, {"games", array_of(games)}});
}

Task<Reply> register_guest(ApiCall& call) {
  const Body body(call, {"username", "password"});
  const auto made = co_await call.services.credentials.register_guest(call.user.id, body->required_text("username"),
                                                                      body->required_text("password"));
  co_return made.transform([](const services::Registration& registration) {
    return json_reply({{"user", user_json(registration.user)}, {"recovery_code", registration.recovery_code}});
  });
}

Task<Reply> sign_in(ApiCall& call) {
  const Body body(call, {"username", "password"});
  const auto session =
      co_await call.services.credentials.sign_in(body->required_text("username"), body->required_text("password"));
  co_return session.transform([&](const services::Session& made) { return session_reply(made, call); });
}

Task<Reply> sign_out_everywhere(ApiCall& call) {
  co_return (co_await call.services.credentials.sign_out_everywhere(call.user)).transform([&] {
    return with_cookie(empty_reply(), "", call);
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
  const auto recovery = co_await call.services.credentials.recover(
      body->required_text("username"), body->required_text("recovery_code"), body->required_text("new_password"));
  co_return recovery.transform([&](const services::Recovery& made) {
    return session_reply(made.session, call, {{"recovery_code", made.recovery_code}});
  });
}

Task<Reply> delete_account(ApiCall& call) {
  const Body body(call, {"password"});
  const auto erased = co_await call.services.own_data.erase(call.user, body->text("password").value_or(""));
  co_return erased.transform([&] { return with_cookie(empty_reply(), "", call); });
}

constexpr Route kAccountRoutes[] = {
    {"POST", "/guests", SignIn::ignored, add_guest, &kGuests},
    {"DELETE", "/session", SignIn::required, end_session},
    {"GET", "/me", SignIn::required, me},
    {"POST", "/account", SignIn::required, register_guest, &kHashes},
    {"POST", "/sessions", SignIn::ignored, guarded<sign_in>, &kHashes},
    {"DELETE", "/sessions", SignIn::required, sign_out_everywhere},
    {"POST", "/account/password", SignIn::required, guarded<change_password>, &kHashes},
    {"POST", "/account/recovery-code", SignIn::required, guarded<new_recovery_code>, &kHashes},
    {"POST", "/account/recover", SignIn::ignored, guarded<recover>, &kHashes},
    {"POST", "/account/delete", SignIn::required, guarded<delete_account>, &kHashes},
};

}  // namespace

std::span<const Route> account_routes() {
  return kAccountRoutes;
}

}  // namespace serpentine::gateway
