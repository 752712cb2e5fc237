#include <algorithm>
#include <charconv>
#include <chrono>
#include <optional>

#include <arpa/inet.h>
#include <fmt/format.h>

#include <serpentine/base/url.hpp>
#include <serpentine/gateway/client.hpp>
#include <serpentine/gateway/header_text.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::gateway {
namespace {

using Address = std::array<unsigned char, 16>;  // IPv4 as ::ffff:a.b.c.d

constexpr std::string_view kCookiePrefix = "serpentine_session=";
constexpr Address kIpv4Prefix = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};
constexpr int kIpv4PrefixBits = 96;
constexpr int kAddressBits = 128;

std::optional<Address> parse_address(std::string_view text) {
  const std::string terminated(text.substr(0, text.find('%')));
  Address address = kIpv4Prefix;
  const bool parsed = inet_pton(AF_INET, terminated.c_str(), &address[kIpv4PrefixBits / 8]) == 1 ||
                      inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1;
  return parsed ? std::optional{address} : std::nullopt;
}

bool share_prefix(const Address& left, const Address& right, int bits) {
  for (int bit = 0; bit < bits; ++bit) {
    if (((left[bit / 8] ^ right[bit / 8]) & (0x80 >> (bit % 8))) != 0) {
      return false;
    }
  }
  return true;
}

// Some proxies write "192.0.2.1:4711", or "[2001:db8::1]:4711".
std::string without_port(std::string_view hop) {
  const std::optional<HostAndPort> parsed = parse_host_and_port(hop);
  return parsed ? parsed->host : std::string(hop);
}

// Each proxy appends the address that it saw. Anything to the left of the first stranger is that stranger's word.
std::string forwarded_address(const Request& request, const TrustedProxies& proxies) {
  std::string address = request.peer;
  std::vector<std::string_view> hops = split(request.header("x-forwarded-for"), ",");
  for (; !hops.empty() && proxies.contains(address); hops.pop_back()) {
    std::string hop = without_port(hops.back());
    if (!parse_address(hop)) {
      break;
    }
    address = std::move(hop);
  }
  return address;
}

void read_token(const Request& request, Client& client) {
  constexpr std::string_view kBearer = "bearer ";
  const std::string_view authorization = request.header("authorization");
  if (lower_case(authorization.substr(0, kBearer.size())) == kBearer) {
    client.token = trim(authorization.substr(kBearer.size()));
    client.token_is_bearer = true;
    return;
  }
  for (const std::string_view cookie : split(request.header("cookie"), ";,")) {
    if (cookie.starts_with(kCookiePrefix)) {
      client.token = cookie.substr(kCookiePrefix.size());
    }
  }
}

}  // namespace

TrustedProxies::TrustedProxies(const std::vector<std::string>& ranges) {
  for (const std::string& range : ranges) {
    const std::vector<std::string_view> parts = split(range, "/");
    const auto address = parse_address(parts[0]);
    const int skipped = parts[0].contains(':') ? 0 : kIpv4PrefixBits;
    int bits = kAddressBits - skipped;
    bool valid = address && parts.size() <= 2;
    if (valid && parts.size() == 2) {
      const auto [end, error] = std::from_chars(parts[1].begin(), parts[1].end(), bits);
      valid = error == std::errc{} && end == parts[1].end() && bits >= 0 && bits <= kAddressBits - skipped;
    }
    if (!valid) {
      throw InvalidInput(fmt::format("the proxy {} is not an address or a range such as 10.0.0.0/8", quote(range)));
    }
    ranges_.push_back({*address, bits + skipped});
  }
}

bool TrustedProxies::contains(std::string_view address) const {
  const auto parsed = ranges_.empty() ? std::nullopt : parse_address(address);
  return parsed && std::ranges::any_of(ranges_, [&](const Range& range) {
           return share_prefix(range.address, *parsed, range.prefix_bits);
         });
}

std::string address_group(std::string_view address) {
  const Address bytes = parse_address(address).value_or(Address{});
  if (share_prefix(bytes, kIpv4Prefix, kIpv4PrefixBits)) {
    return fmt::format("{}", fmt::join(bytes.end() - 4, bytes.end(), "."));
  }
  return fmt::format("{:02x}/64", fmt::join(bytes.begin(), bytes.begin() + 8, ""));
}

Client identify(const Request& request, const TrustedProxies& proxies) {
  Client client{.address = address_group(forwarded_address(request, proxies)),
                .secure = request.over_tls,
                .host = lower_case(request.header("host"))};
  if (proxies.contains(request.peer)) {
    client.secure = client.secure || lower_case(split(request.header("x-forwarded-proto"), ",").back()) == "https";
    if (const std::string_view host = split(request.header("x-forwarded-host"), ",").back(); !host.empty()) {
      client.host = lower_case(host);
    }
  }
  read_token(request, client);
  return client;
}

bool straight_from_private_network(const Request& request) {
  static const TrustedProxies kPrivateRanges(std::vector<std::string>{"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12",
                                                                      "192.168.0.0/16", "169.254.0.0/16", "::1",
                                                                      "fc00::/7", "fe80::/10"});
  const bool forwarded = std::ranges::any_of(request.headers, [](const auto& header) {
    const std::string& name = header.first;
    return name.starts_with("x-forwarded-") || name == "forwarded" || name == "x-real-ip" || name == "via";
  });
  return !forwarded && kPrivateRanges.contains(request.peer);
}

bool origin_allowed(const Request& request, const Client& client) {
  if (!request.headers.contains("origin")) {
    return request.header("sec-fetch-site") != "cross-site";
  }
  const std::string origin = lower_case(request.header("origin"));
  // A proxy that ends TLS may not say so, hence https is accepted either way.
  return !client.host.empty() &&
         (origin == "https://" + client.host || (!client.secure && origin == "http://" + client.host));
}

std::string cookie_header(std::string_view name, const std::string& value, const Client& client) {
  constexpr auto kLongestCookieLife = std::chrono::seconds{std::chrono::days{400}};
  return fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Lax{}", name, value,
                     value.empty() ? 0 : kLongestCookieLife.count(), client.secure ? "; Secure" : "");
}

std::string session_cookie(const std::string& token, const Client& client) {
  return cookie_header(kCookiePrefix.substr(0, kCookiePrefix.find('=')), token, client);
}

}  // namespace serpentine::gateway
