#pragma once

#include <serpentine/gateway/api_routes.hpp>
#include <serpentine/gateway/metrics.hpp>
#include <serpentine/gateway/router.hpp>
#include <serpentine/gateway/strain.hpp>
#include <serpentine/gateway/web_files.hpp>

namespace serpentine::gateway {

constexpr std::string_view kSocketPath = "/api/v1/socket";

struct GatewayOptions {
  FileContents web_files;
  TrustedProxies proxies;
  bool rate_limits = true;
  std::string metrics_token;  // Empty for none.
};

// Decides who is asking, whether they may, and which service answers. It touches no socket.
class Gateway {
 public:
  Gateway(services::Services& node, GatewayOptions gateway_options)
      : services(node), options(std::move(gateway_options)), throttle(node.context, options.rate_limits) {}

  // Never throws.
  Task<Response> respond(const Request& request);
  Response refuse_request(const Refusal& refusal);

  // Who the socket is for. If admitted, it counts against their limits until release_socket().
  Task<Refusable<Spender>> admit_socket(const Request& request);
  void release_socket(const Spender& spender);

  services::Services& services;
  const GatewayOptions options;
  Throttle throttle;
  Metrics metrics;
  Strain strain;
  bool nearly_full = false;  // Of connections.

 private:
  // What let_in() needs to know of a route, or of the socket.
  struct Entrance {
    std::string_view path;
    SignIn sign_in;
    bool acts;  // If so, another site's page may not use it.
  };

  struct Caller {
    User user;
    Spender spender;
  };

  Task<Reply> route(const Request& request);
  Task<Reply> call_api(const Request& request, const Route& route, PathArguments arguments);
  Task<std::optional<User>> find_user(const Client& client, SignIn sign_in);
  Task<Refusable<Caller>> let_in(const Request& request, const Client& client, Entrance entrance);

  Tally sockets_by_client_;
  Tally sockets_by_crowd_;
};

}  // namespace serpentine::gateway
