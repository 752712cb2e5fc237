#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What is needed beside Boost.URL's own parsers.
namespace serpentine {

struct HostAndPort {
  std::string host;  // An IPv6 address is without its brackets.
  std::optional<std::uint16_t> port;

  bool operator==(const HostAndPort&) const = default;
};

// "HOST", "HOST:PORT", "[IPV6]" or "[IPV6]:PORT".
std::optional<HostAndPort> parse_host_and_port(std::string_view text);

// Escapes whatever RFC 3986 does not allow in a path and query, so that Boost.URL takes it as it was meant. Browsers
// and people leave such characters bare: | [ ] { } ^, or a % that begins no escape.
std::string escape_bare_characters(std::string_view path_and_query);

}  // namespace serpentine
