#include <set>

#include <fmt/format.h>

#include <serpentine/fairness/crypto.hpp>
#include <serpentine/gateway/gateway.hpp>
#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/monitoring.hpp>
#include <serpentine/gateway/replies.hpp>

namespace serpentine::gateway {
namespace {

constexpr std::string_view kApiPrefix = "/api/v1";
constexpr Allowance kAddressRequests{"request", "Too many requests from your network.", limits::kRequestsByAddress};
constexpr Allowance kUserRequests{"request", "Too many requests.", std::nullopt, limits::kRequestsByUser};

// Takes "/first" off the front of the path.
std::string_view take_segment(std::string_view& path) {
  const std::string_view segment = path.substr(0, path.find('/', 1));
  path.remove_prefix(segment.size());
  return segment;
}

std::optional<std::vector<std::string>> match(std::string_view pattern, std::string_view path) {
  std::vector<std::string> parameters;
  while (!pattern.empty() && !path.empty()) {
    const std::string_view expected = take_segment(pattern);
    const std::string_view given = take_segment(path);
    if (expected.starts_with("/{") && given.starts_with('/')) {
      parameters.emplace_back(given.substr(1));
    } else if (expected != given) {
      return std::nullopt;
    }
  }
  return pattern.empty() && path.empty() ? std::optional{std::move(parameters)} : std::nullopt;
}

std::optional<std::vector<std::string>> match_route(const Route& route, std::string_view path) {
  return path.starts_with(kApiPrefix) ? match(route.path, path.substr(kApiPrefix.size())) : std::nullopt;
}

std::string allowed_methods(std::string_view path) {
  std::set<std::string_view> methods;
  for (const Route& route : api_routes()) {
    if (match_route(route, path)) {
      methods.insert(route.method);
    }
  }
  if (!path.starts_with("/api/") || methods.contains("GET")) {
    methods.insert("GET");
    methods.insert("HEAD");
  }
  return fmt::format("{}", fmt::join(methods, ", "));
}

bool only_reads(const Request& request) {
  return request.method == "GET" || request.method == "HEAD";
}

bool brings_new_games(const Route& route) {
  constexpr std::array<std::string_view, 5> kPaths{"/guests", "/games", "/games/{game}/rematch", "/queue",
                                                   "/tournaments"};
  return route.method == "POST" && std::ranges::count(kPaths, route.path) > 0;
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
  if (path.starts_with("/api/")) {
    bool path_exists = false;
    for (const Route& route : api_routes()) {
      auto parameters = match_route(route, path);
      if (parameters && route.method == (only_reads(request) ? "GET" : request.method)) {
        co_return co_await call_api(request, route, std::move(*parameters));
      }
      path_exists = path_exists || parameters;
    }
    co_return path_exists ? wrong_method() : refuse(Code::not_found, "The API has no such path.");
  }
  if (!only_reads(request)) {
    co_return wrong_method();
  }
  if (std::optional<Reply> reply = answer_monitor(*this, request)) {
    co_return std::move(*reply);
  }
  co_return serve_web_file(options.web_files, request);
}

Task<Reply> Gateway::call_api(const Request& request, const Route& route, std::vector<std::string> parameters) {
  if (brings_new_games(route) && strain.overloaded(services.context.now())) {
    co_return too_busy();
  }
  const Client client = identify(request, options.proxies);
  auto user = co_await let_in(request, client, route.sign_in);
  if (!user) {
    co_return tl::unexpected(user.error());
  }
  if (route.path.starts_with("/games/{game}") && !services::is_public_id(parameters[0])) {
    co_return services::no_such_game();
  }
  if (route.path.contains("{user}") && !services::is_user_id(parameters[0])) {
    co_return services::no_such_user();
  }
  ApiCall call{services, throttle, request, client, std::move(*user), std::move(parameters)};
  if (route.allowance != nullptr) {
    if (const auto allowed = co_await throttle.spend(*route.allowance, call.spender()); !allowed) {
      co_return tl::unexpected(allowed.error());
    }
  }
  // Only now, so that requests which would be refused anyway use up nobody's place.
  if (brings_new_games(route) && !strain.admit_newcomer(services.context.now())) {
    co_return too_busy();
  }
  co_return co_await route.handle(call);
}

Task<Refusable<User>> Gateway::let_in(const Request& request, const Client& client, SignIn sign_in) {
  const bool acts = !only_reads(request) || request.path() == kSocketPath;
  if (acts && !origin_allowed(request, client)) {
    co_return refuse(Code::bad_origin, "This request came from another site's page.");
  }
  if (const auto allowed = co_await throttle.spend(kAddressRequests, {client.address}); !allowed) {
    co_return tl::unexpected(allowed.error());
  }
  if (sign_in == SignIn::ignored) {
    co_return User{};
  }
  const std::optional<User> user = co_await services.sessions.find(client.token);
  // A page says whom it acts for, since another tab may have replaced the cookie.
  if (const std::string_view meant = request.header("serpentine-user"); user && !meant.empty() && meant != user->id) {
    co_return refuse(Code::unauthorized, "Somebody else has signed in here since this page was opened.");
  }
  if (user && user->banned) {
    co_return services::banned();
  }
  if (user) {
    co_return (co_await throttle.spend(kUserRequests, {client.address, user->id})).transform([&] { return *user; });
  }
  // A page cannot drop an outdated cookie, so that alone must not keep it from watching.
  if (sign_in == SignIn::optional && !client.token_is_bearer) {
    co_return User{};
  }
  co_return refuse(Code::unauthorized, client.token.empty() ? "Pick a name first." : "That token is not valid.");
}

Task<Refusable<Spender>> Gateway::admit_socket(const Request& request) {
  const Client client = identify(request, options.proxies);
  Refusable<User> user;
  try {
    user = co_await let_in(request, client, SignIn::optional);
  } catch (const std::exception& error) {
    user = tl::unexpected(refusal_for(error));
  }
  if (!user) {
    co_return tl::unexpected(user.error());
  }
  if (!user->id.empty() && sockets_by_user_.count(user->id) >= limits::kSocketsPerUser) {
    co_return refuse(Code::too_many_sockets,
                     fmt::format("You have {} connections open. Close a tab.", limits::kSocketsPerUser));
  }
  if (throttle.enabled() && sockets_by_address_.count(client.address) >= limits::kSocketsPerAddress) {
    co_return refuse(Code::too_many_sockets, "Too many connections are open from your network.");
  }
  if (user->id.empty() && !strain.admit_newcomer(services.context.now())) {
    co_return too_busy();
  }
  sockets_by_user_.add(user->id);
  sockets_by_address_.add(client.address);
  ++metrics.sockets;
  co_return Spender{client.address, user->id, user->id.empty() ? "" : sha256_hex(client.token)};
}

void Gateway::release_socket(const Spender& spender) {
  sockets_by_user_.remove(spender.user);
  sockets_by_address_.remove(spender.address);
  --metrics.sockets;
}

}  // namespace serpentine::gateway
