#include <fmt/format.h>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/gateway/gateway.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/monitoring.hpp>
#include <serpentine/gateway/replies.hpp>

namespace serpentine::gateway {
namespace {

// A player's requests use nothing that the address shares, so that nobody there can hold them up.
constexpr Allowance kUserRequests{"request", "Too many requests.", std::nullopt, limits::kRequestsByUser};
constexpr Allowance kOpenRequests{"open-request", "Too many requests.", std::nullopt, limits::kOpenRequestsByUser};

// A browser can add no header to a socket's upgrade.
std::string visit_of(const Request& request) {
  const std::string visit = request.parameter("visit").value_or(std::string(request.header("serpentine-visit")));
  return visit.substr(0, limits::kVisitCharacters);
}

// Strangers share an allowance for each path, so that a flood of one call leaves the way in open.
Task<Refusable<void>> pay_for_request(Throttle& throttle, const Spender& spender, SignIn sign_in,
                                      std::string_view path) {
  if (!spender.user.empty()) {
    co_return co_await throttle.spend(sign_in == SignIn::ignored ? kOpenRequests : kUserRequests, spender);
  }
  const std::string action = fmt::format("request:{}", path);
  const Allowance allowance{action.c_str(), "Too many requests from your network.", limits::kStrangersRequestsByAddress,
                            limits::kOpenRequestsByUser};
  co_return co_await throttle.spend(allowance, spender);
}

tl::unexpected<Refusal> too_busy() {
  return tl::unexpected(Refusal{.code = Code::unavailable,
                                .message = "The server is busy with the games in play. Try again in a moment.",
                                .retry_after = Strain::kRelief});
}

tl::unexpected<Refusal> wrong_method() {
  return refuse(Code::method_not_allowed, "That method cannot be used on this path.");
}

}  // namespace

Task<Response> Gateway::respond(const Request& request) {
  Reply reply;
  try {
    reply = co_await route(request);
  } catch (const std::exception& error) {
    reply = tl::unexpected(refusal_for(error));
  }
  if (!reply) {
    Response refusal = refuse_request(reply.error());
    if (reply.error().code == Code::method_not_allowed) {
      refusal.headers.emplace_back("Allow", allowed_methods(request.path()));
    }
    co_return refusal;
  }
  ++metrics.requests;
  add_security_headers(*reply);
  co_return std::move(*reply);
}

Response Gateway::refuse_request(const Refusal& refusal) {
  ++metrics.requests;
  ++metrics.refusals[refusal.code];
  Response response = refusal_reply(refusal);
  add_security_headers(response);
  return response;
}

Task<Reply> Gateway::route(const Request& request) {
  const std::string_view path = request.path();
  if (path == kSocketPath) {
    co_return refuse(Code::bad_request, "This path takes a WebSocket upgrade.");
  }
  if (is_api_path(path)) {
    if (const auto found = find_route(request.method, path)) {
      co_return co_await call_api(request, *found->route, found->arguments);
    }
    co_return allowed_methods(path).empty() ? refuse(Code::not_found, "The API has no such path.") : wrong_method();
  }
  if (request.method != "GET" && request.method != "HEAD") {
    co_return wrong_method();
  }
  if (std::optional<Reply> reply = answer_monitor(*this, request)) {
    co_return std::move(*reply);
  }
  co_return serve_web_file(options.web_files, request);
}

Task<Reply> Gateway::call_api(const Request& request, const Route& route, PathArguments arguments) {
  const bool rationed = route.when_busy == WhenBusy::ration;
  if (rationed && strain.overloaded(services.context.now())) {
    co_return too_busy();
  }
  const Client client = identify(request, options.proxies);
  auto caller = co_await let_in(request, client, {route.path, route.sign_in, route.method != "GET"});
  if (!caller) {
    co_return tl::unexpected(caller.error());
  }
  auto parameters = checked_values(arguments);
  if (!parameters) {
    co_return tl::unexpected(parameters.error());
  }
  ApiCall call{
      services, throttle, request, client, std::move(caller->user), std::move(*parameters), std::move(caller->spender)};
  if (route.allowance != nullptr) {
    if (const auto allowed = co_await throttle.spend(*route.allowance, call.spender()); !allowed) {
      co_return tl::unexpected(allowed.error());
    }
  }
  // Only now, so that requests which would be refused anyway use up nobody's place.
  if (rationed && !strain.admit_newcomer(services.context.now())) {
    co_return too_busy();
  }
  co_return co_await route.handle(call);
}

Task<std::optional<User>> Gateway::find_user(const Client& client, SignIn sign_in) {
  if (sign_in != SignIn::ignored) {
    co_return co_await services.sessions.find(client.token);
  }
  // Here it only decides who pays, which is no reason to fail.
  try {
    co_return co_await services.sessions.find(throttle.enabled() ? client.token : "");
  } catch (const Unavailable&) {
    co_return std::nullopt;
  }
}

Task<Refusable<Gateway::Caller>> Gateway::let_in(const Request& request, const Client& client, Entrance entrance) {
  const auto [path, sign_in, acts] = entrance;
  if (acts && !origin_allowed(request, client)) {
    co_return refuse(Code::bad_origin, "This request came from another site's page.");
  }
  // Every new page asks who it is, and this answer costs less than counting it would.
  if ((sign_in == SignIn::required || sign_in == SignIn::claimed) && client.token.empty()) {
    co_return refuse(Code::unauthorized, "Pick a name first.");
  }
  const std::optional<User> user = co_await find_user(client, sign_in);
  const Spender spender{
      .address = client.address, .user = user ? user->id : "", .visit = visit_of(request), .port = request.peer_port};
  if (const auto allowed = co_await pay_for_request(throttle, spender, sign_in, path); !allowed) {
    co_return tl::unexpected(allowed.error());
  }
  if (sign_in == SignIn::ignored) {
    co_return Caller{{}, spender};
  }
  // A page says whom it acts for, since another tab may have replaced the cookie.
  if (const std::string_view meant = request.header("serpentine-user"); user && !meant.empty() && meant != user->id) {
    co_return refuse(Code::unauthorized, "Somebody else has signed in here since this page was opened.");
  }
  if (user && user->banned) {
    co_return user_banned();
  }
  // A page cannot drop an outdated cookie, so that alone must not keep it from watching.
  if (user || (sign_in != SignIn::required && !client.token_is_bearer)) {
    co_return Caller{user.value_or(User{}), spender};
  }
  co_return refuse(Code::unauthorized, "That token is not valid.");
}

Task<Refusable<Spender>> Gateway::admit_socket(const Request& request) {
  const Client client = identify(request, options.proxies);
  Refusable<Caller> caller;
  try {
    caller = co_await let_in(request, client, {.path = kSocketPath, .sign_in = SignIn::optional, .acts = true});
  } catch (const std::exception& error) {
    caller = tl::unexpected(refusal_for(error));
  }
  if (!caller) {
    co_return tl::unexpected(caller.error());
  }
  Spender& spender = caller->spender;
  if (!spender.nameless() && sockets_by_client_.count(spender.client()) >= limits::kSocketsPerUser) {
    co_return refuse(Code::too_many_sockets,
                     fmt::format("You have {} connections open. Close a tab.", limits::kSocketsPerUser));
  }
  if (throttle.enabled() && sockets_by_crowd_.count(spender.crowd()) >= limits::kSocketsPerAddress) {
    co_return refuse(Code::too_many_sockets, "Too many connections are open from your network.");
  }
  if (spender.user.empty() && !strain.admit_newcomer(services.context.now())) {
    co_return too_busy();
  }
  sockets_by_client_.add(spender.client());
  sockets_by_crowd_.add(spender.crowd());
  ++metrics.sockets;
  spender.session = spender.user.empty() ? "" : sha256_hex(client.token);
  co_return std::move(spender);
}

void Gateway::release_socket(const Spender& spender) {
  sockets_by_client_.remove(spender.client());
  sockets_by_crowd_.remove(spender.crowd());
  --metrics.sockets;
}

}  // namespace serpentine::gateway
