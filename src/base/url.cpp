#include <boost/url/encode.hpp>
#include <boost/url/grammar.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/pchars.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include <serpentine/base/url.hpp>

namespace serpentine {
namespace {

namespace urls = boost::urls;
namespace grammar = boost::urls::grammar;

constexpr auto skip(char delimiter) {
  return grammar::squelch(grammar::delim_rule(delimiter));
}

// Not parse_authority(), which in Boost 1.81 reads port 99999 as 34463, and refuses both a name that begins like an
// address (10.0.0.5.example.org) and an IPv6 address with a zone (fe80::1%eth0).
constexpr auto kNameRule = grammar::token_rule(urls::unreserved_chars);
constexpr auto kIpv6Rule =
    grammar::tuple_rule(skip('['), grammar::token_rule(urls::unreserved_chars + ":%"), skip(']'));
constexpr auto kPortRule = grammar::tuple_rule(skip(':'), grammar::unsigned_rule<std::uint16_t>{});
constexpr auto kHostAndPortRule =
    grammar::tuple_rule(grammar::variant_rule(kNameRule, kIpv6Rule), grammar::optional_rule(kPortRule));

constexpr auto kPathAndQueryCharacters = urls::pchars + "/?";

bool begins_with_escape(std::string_view text) {
  return text.starts_with('%') && urls::make_pct_string_view(text.substr(0, 3)).has_value();
}

}  // namespace

std::optional<HostAndPort> parse_host_and_port(std::string_view text) {
  const auto parsed = grammar::parse(text, kHostAndPortRule);
  if (!parsed) {
    return std::nullopt;
  }
  const auto& [host, port] = *parsed;
  return HostAndPort{.host = visit([](urls::string_view name) { return std::string(name); }, host),
                     .port = port ? std::optional(*port) : std::nullopt};
}

std::string escape_bare_characters(std::string_view path_and_query) {
  std::string escaped;
  escaped.reserve(path_and_query.size());
  for (std::string_view rest = path_and_query; !rest.empty(); rest.remove_prefix(1)) {
    if (kPathAndQueryCharacters(rest.front()) || begins_with_escape(rest)) {
      escaped += rest.front();
    } else {
      escaped += urls::encode(rest.substr(0, 1), kPathAndQueryCharacters);
    }
  }
  return escaped;
}

}  // namespace serpentine
