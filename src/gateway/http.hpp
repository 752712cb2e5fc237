#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// HTTP as plain values, so that only the files in net/ need Beast.
namespace serpentine::gateway {

struct Request {
  std::string method;
  std::string target;
  std::map<std::string, std::string, std::less<>> headers;  // Names in lower case; repeats joined by commas.
  std::string body;
  std::string peer;  // The address at the other end of the connection.
  int peer_port = 0;
  bool over_tls = false;

  std::string_view path() const { return std::string_view(target).substr(0, target.find('?')); }

  std::string_view query() const { return std::string_view(target).substr(std::min(target.size(), path().size() + 1)); }

  // Not decoded, since every parameter is a number or a word.
  std::optional<std::string_view> parameter(std::string_view name) const {
    for (std::string_view rest = query(); !rest.empty();) {
      const std::string_view pair = rest.substr(0, rest.find('&'));
      rest.remove_prefix(std::min(rest.size(), pair.size() + 1));
      if (pair.substr(0, pair.find('=')) == name) {
        return pair.substr(std::min(pair.size(), name.size() + 1));
      }
    }
    return std::nullopt;
  }

  std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view{} : found->second;
  }
};

struct Response {
  int status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

}  // namespace serpentine::gateway
