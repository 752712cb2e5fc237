#include <set>

#include <fmt/format.h>

#include <serpentine/gateway/router.hpp>

namespace serpentine::gateway {
namespace {

constexpr std::string_view kApiPrefix = "/api/v1";

// Takes "/first" off the front of the path.
std::string_view take_segment(std::string_view& path) {
  const std::string_view segment = path.substr(0, path.find('/', 1));
  path.remove_prefix(segment.size());
  return segment;
}

std::optional<PathArguments> match(const Route& route, std::string_view path) {
  if (!path.starts_with(kApiPrefix)) {
    return std::nullopt;
  }
  path.remove_prefix(kApiPrefix.size());
  std::string_view pattern = route.path;
  PathArguments arguments;
  while (!pattern.empty() && !path.empty()) {
    const std::string_view expected = take_segment(pattern);
    const std::string_view given = take_segment(path);
    if (expected.starts_with("/{") && given.starts_with('/')) {
      arguments.push_back({.placeholder = expected.substr(1), .value = given.substr(1)});
    } else if (expected != given) {
      return std::nullopt;
    }
  }
  return pattern.empty() && path.empty() ? std::optional{std::move(arguments)} : std::nullopt;
}

}  // namespace

bool is_api_path(std::string_view path) {
  return path.starts_with("/api/");
}

std::optional<RouteMatch> find_route(std::string_view method, std::string_view path) {
  const std::string_view wanted = method == "HEAD" ? "GET" : method;
  for (const Route& route : api_routes()) {
    if (auto arguments = route.method == wanted ? match(route, path) : std::nullopt) {
      return RouteMatch{&route, std::move(*arguments)};
    }
  }
  return std::nullopt;
}

std::string allowed_methods(std::string_view path) {
  std::set<std::string_view> methods;
  for (const Route& route : api_routes()) {
    if (match(route, path)) {
      methods.insert(route.method);
    }
  }
  if (!is_api_path(path) || methods.contains("GET")) {
    methods.insert("GET");
    methods.insert("HEAD");
  }
  return fmt::format("{}", fmt::join(methods, ", "));
}

Refusable<std::vector<std::string>> checked_values(const PathArguments& arguments) {
  std::vector<std::string> values;
  for (const auto& [placeholder, value] : arguments) {
    if (placeholder == "{game}" && !is_public_id(value)) {
      return services::no_such_game();
    }
    if (placeholder == "{user}" && !is_user_id(value)) {
      return no_such_user();
    }
    values.emplace_back(value);
  }
  return values;
}

}  // namespace serpentine::gateway
