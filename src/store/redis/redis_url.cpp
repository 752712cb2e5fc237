#include <ranges>

#include <boost/url/grammar/parse.hpp>
#include <boost/url/grammar/unsigned_rule.hpp>
#include <boost/url/parse.hpp>

#include <serpentine/base/url.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/redis/redis_url.hpp>

namespace serpentine::store {
namespace {

namespace urls = boost::urls;

constexpr std::uint16_t kRedisPort = 6379;
constexpr std::uint16_t kSentinelPort = 26379;

[[noreturn]] void refuse_url(const std::string& problem) {
  throw InvalidInput("the Redis URL " + problem);
}

// Without a colon it is all password.
void read_credentials(std::string_view text, RedisUrl& url) {
  if (const auto colon = text.find(':'); colon != std::string_view::npos) {
    url.user = urls::pct_string_view(text.substr(0, colon)).decode();
    text.remove_prefix(colon + 1);
  }
  url.password = urls::pct_string_view(text).decode();
}

std::vector<RedisAddress> read_hosts(std::string_view list, std::uint16_t default_port) {
  std::vector<RedisAddress> hosts;
  for (const auto entry : std::views::split(list, ',')) {
    const auto address = parse_host_and_port(std::string_view(entry.begin(), entry.end()));
    if (!address || address->port == 0) {
      refuse_url("needs HOST or HOST:PORT");
    }
    // The % before an IPv6 address's zone is written %25.
    const std::string host = urls::pct_string_view(address->host).decode();
    hosts.push_back({host, std::to_string(address->port.value_or(default_port))});
  }
  if (hosts.empty()) {
    refuse_url("needs HOST or HOST:PORT");
  }
  return hosts;
}

void read_path(urls::segments_view path, bool names_primary, RedisUrl& url) {
  std::vector<std::string> segments(path.begin(), path.end());
  if (!segments.empty() && segments.back().empty()) {
    segments.pop_back();
  }
  if (names_primary) {
    if (segments.empty() || segments.front().empty()) {
      refuse_url("must name the primary, as in redis+sentinel://HOST:26379/NAME");
    }
    url.primary_name = segments.front();
    segments.erase(segments.begin());
  }
  if (segments.empty()) {
    return;
  }
  if (segments.size() > 1 || !urls::grammar::parse(segments.front(), urls::grammar::unsigned_rule<std::uint16_t>{})) {
    refuse_url("can end only with a database number");
  }
  url.database = segments.front();
}

// The query is taken whole, since the password may hold a & or a +.
std::string sentinel_password_in(urls::pct_string_view query) {
  constexpr std::string_view kOption = "sentinel_password=";
  const std::string decoded = query.decode();
  if (!decoded.empty() && !decoded.starts_with(kOption)) {
    refuse_url("takes only ?sentinel_password=PASSWORD as an option");
  }
  return decoded.empty() ? "" : decoded.substr(kOption.size());
}

}  // namespace

// RFC 3986 allows neither a list of hosts nor a bare # or ? in a password, so the authority is cut out and read apart.
RedisUrl parse_redis_url(std::string_view text) {
  const std::string_view scheme = text.substr(0, text.find("://"));
  const bool sentinel = scheme == "redis+sentinel" || scheme == "rediss+sentinel";
  if (scheme == text || (!sentinel && scheme != "redis" && scheme != "rediss")) {
    refuse_url("must begin with redis://, rediss://, redis+sentinel:// or rediss+sentinel://");
  }
  if (!urls::make_pct_string_view(text)) {
    refuse_url("has a % that is not followed by two hex digits; write a % itself as %25");
  }
  text.remove_prefix(text.find("//") + 2);

  RedisUrl url{.tls = scheme.starts_with("rediss")};
  if (const auto at = text.rfind('@'); at != std::string_view::npos) {
    read_credentials(text.substr(0, at), url);
    text.remove_prefix(at + 1);
  }
  const std::string_view hosts = text.substr(0, text.find_first_of("/?"));
  url.hosts = read_hosts(hosts, sentinel ? kSentinelPort : kRedisPort);
  if (!sentinel && url.hosts.size() > 1) {
    refuse_url("can list several hosts only as redis+sentinel://");
  }
  text.remove_prefix(hosts.size());

  const std::string escaped = (text.starts_with('/') ? "" : "/") + escape_bare_characters(text);
  const urls::url_view path_and_query = urls::parse_origin_form(escaped).value();
  read_path(path_and_query.segments(), sentinel, url);
  url.sentinel_password = sentinel_password_in(path_and_query.encoded_query());
  return url;
}

}  // namespace serpentine::store
