#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace serpentine::gateway {

// What a request asks for, such as /api/v1/tournaments?from=10.
class Target {
 public:
  // Nothing unless it begins with a slash.
  static std::optional<Target> parse(std::string_view text);

  // Not decoded, so that a path has one spelling and a proxy's rule for /metrics cannot be passed by /%6Detrics.
  std::string_view path() const { return path_; }

  // The decoded value of the first parameter of that name, which is empty if it has no "=".
  std::optional<std::string> parameter(std::string_view name) const;

 private:
  std::string path_;
  std::string query_;
};

}  // namespace serpentine::gateway
