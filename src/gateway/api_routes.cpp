#include <serpentine/gateway/api_routes.hpp>

namespace serpentine::gateway {

std::span<const Route> api_routes() {
  static const std::vector<Route> all = [] {
    std::vector<Route> routes;
    for (const auto group : {game_routes(), account_routes(), board_routes(), studio_routes(), queue_routes(),
                             social_routes(), profile_routes(), tournament_routes()}) {
      routes.insert(routes.end(), group.begin(), group.end());
    }
    return routes;
  }();
  return all;
}

}  // namespace serpentine::gateway
