#pragma once

#include <serpentine/gateway/api_routes.hpp>

// Finds the route for a method and a path.
namespace serpentine::gateway {

// What stood for a placeholder, such as {game}, in a route's path.
struct PathArgument {
  std::string_view placeholder;
  std::string_view value;
};

using PathArguments = std::vector<PathArgument>;

struct RouteMatch {
  const Route* route;
  PathArguments arguments;  // They point into the path.
};

bool is_api_path(std::string_view path);

// HEAD finds the route for GET.
std::optional<RouteMatch> find_route(std::string_view method, std::string_view path);

// For an Allow header. Empty if the API has no such path.
std::string allowed_methods(std::string_view path);

// Refuses an id of the wrong form as not found, which spares the store the question.
Refusable<std::vector<std::string>> checked_values(const PathArguments& arguments);

}  // namespace serpentine::gateway
