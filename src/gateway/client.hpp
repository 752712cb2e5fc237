#pragma once

#include <array>
#include <string>
#include <vector>

#include <serpentine/gateway/http.hpp>

// What a request says of who sent it, and how far that can be believed.
namespace serpentine::gateway {

class TrustedProxies {
 public:
  // Each is an address or a range such as 10.0.0.0/8. Throws InvalidInput for anything else.
  explicit TrustedProxies(const std::vector<std::string>& ranges);
  TrustedProxies() = default;

  bool contains(std::string_view address) const;

 private:
  struct Range {
    std::array<unsigned char, 16> address;
    int prefix_bits;
  };

  std::vector<Range> ranges_;
};

struct Client {
  std::string address;  // For IPv6 the /64, since one household has all of that.
  bool secure = false;
  std::string host;
  std::string token;
  bool token_is_bearer = false;
};

std::string address_group(std::string_view address);
Client identify(const Request& request, const TrustedProxies& proxies);

// From this machine or a private address, with no sign of a proxy, trusted or not.
bool straight_from_private_network(const Request& request);

// False if a browser sent the request from another site's page.
bool origin_allowed(const Request& request, const Client& client);

// The values of Set-Cookie headers. An empty value or token clears the cookie.
std::string cookie_header(std::string_view name, const std::string& value, const Client& client);
std::string session_cookie(const std::string& token, const Client& client);

}  // namespace serpentine::gateway
