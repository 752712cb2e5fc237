#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <serpentine/gateway/target.hpp>

// HTTP as plain values, so that only the files in net/ need Beast.
namespace serpentine::gateway {

struct Request {
  std::string method;
  Target target;
  std::map<std::string, std::string, std::less<>> headers;  // Names in lower case; repeats joined by commas.
  std::string body;
  std::string peer;  // The address at the other end of the connection.
  int peer_port = 0;
  bool over_tls = false;

  std::string_view path() const { return target.path(); }
  std::optional<std::string> parameter(std::string_view name) const { return target.parameter(name); }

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
