#include <algorithm>

#include <serpentine/base/crypto.hpp>
#include <serpentine/gateway/monitoring.hpp>
#include <serpentine/gateway/replies.hpp>

namespace serpentine::gateway {
namespace {

Reply health(Gateway& gateway, const Request& request) {
  if (const auto refusal = refusal_if_cut_off(gateway)) {
    return tl::unexpected(*refusal);
  }
  // HAProxy reads a 404 as "send nobody new", and any other failure as "cut everybody off".
  if (request.parameter("room") && gateway.nearly_full) {
    return refuse(Code::not_found, "The server has little or no room for more connections.");
  }
  return json_reply({{"status", "ok"}});
}

Reply readiness(Gateway& gateway, const Request& /*request*/) {
  if (!gateway.services.ready()) {
    return refuse(Code::unavailable, "The server is stopping, or cannot reach its store.");
  }
  return json_reply({{"status", "ok"}});
}

bool has_metrics_token(const Request& request, const GatewayOptions& options) {
  const Client client = identify(request, options.proxies);
  // As hashes, so that the time taken says nothing of the token.
  return !options.metrics_token.empty() && client.token_is_bearer &&
         sha256_hex(client.token) == sha256_hex(options.metrics_token);
}

Reply figures(Gateway& gateway, const Request& request) {
  if (!straight_from_private_network(request) && !has_metrics_token(request, gateway.options)) {
    return refuse(Code::not_allowed, "Ask from a private network, through no proxy, or send the --metrics-token.");
  }
  const bool overloaded = gateway.strain.rationing(gateway.services.context.now());
  return text_reply(200, "text/plain; version=0.0.4", gateway.metrics.render(gateway.services, overloaded));
}

struct MonitorRoute {
  std::string_view path;
  Reply (*handle)(Gateway& gateway, const Request& request);
  // By a node with no connections left, whose proxy would otherwise take it for dead and cut its players off.
  bool answered_when_full = false;
};

constexpr MonitorRoute kMonitorRoutes[] = {
    {.path = "/healthz", .handle = health, .answered_when_full = true},
    {.path = "/readyz", .handle = readiness},
    {.path = "/metrics", .handle = figures, .answered_when_full = true},
};

const MonitorRoute* monitor_route_for(const Request& request) {
  const auto* found = std::ranges::find(kMonitorRoutes, request.path(), &MonitorRoute::path);
  return found == std::end(kMonitorRoutes) ? nullptr : found;
}

}  // namespace

std::optional<Refusal> refusal_if_cut_off(const Gateway& gateway) {
  if (!gateway.services.context.backend.cut_off()) {
    return std::nullopt;
  }
  return Refusal{.code = Code::unavailable,
                 .message = "This node is cut off from its stores. Try again.",
                 .retry_after = Millis{1000}};
}

bool is_answered_when_full(const Request& request) {
  const MonitorRoute* route = monitor_route_for(request);
  return route != nullptr && route->answered_when_full;
}

std::optional<Reply> answer_monitor(Gateway& gateway, const Request& request) {
  const MonitorRoute* route = monitor_route_for(request);
  return route == nullptr ? std::nullopt : std::optional(route->handle(gateway, request));
}

}  // namespace serpentine::gateway
