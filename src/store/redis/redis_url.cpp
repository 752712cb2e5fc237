#include <charconv>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/redis/redis_url.hpp>

namespace serpentine::store {
namespace {

[[noreturn]] void refuse_url(const std::string& problem) {
  throw InvalidInput("the Redis URL " + problem);
}

// Takes what comes before the separator, and the separator, off the front.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

template <class Number>
bool read_number(std::string_view digits, Number& number, int base = 10) {
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number, base);
  return error == std::errc{} && end == digits.end();
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (text.contains('%')) {
    decoded += take_until(text, '%');
    unsigned char byte = 0;
    if (text.size() < 2 || !read_number(text.substr(0, 2), byte, 16)) {
      refuse_url("has a % that is not followed by two hex digits; write a % itself as %25");
    }
    decoded += static_cast<char>(byte);
    text.remove_prefix(2);
  }
  return decoded.append(text);
}

RedisAddress read_address(std::string_view text, const char* default_port) {
  const auto colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
  std::string_view host = text.substr(0, colon);
  const std::string_view port = colon == std::string_view::npos ? default_port : text.substr(colon + 1);
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }
  if (std::uint16_t number = 0; host.empty() || !read_number(port, number) || number == 0) {
    refuse_url("needs HOST or HOST:PORT");
  }
  return {std::string(host), std::string(port)};
}

}  // namespace

RedisUrl parse_redis_url(std::string_view text) {
  const std::string_view scheme = text.substr(0, text.find("://"));
  const bool sentinel = scheme == "redis+sentinel" || scheme == "rediss+sentinel";
  if (scheme == text || (!sentinel && scheme != "redis" && scheme != "rediss")) {
    refuse_url("must begin with redis://, rediss://, redis+sentinel:// or rediss+sentinel://");
  }
  text.remove_prefix(text.find("//") + 2);

  RedisUrl url{.tls = scheme.starts_with("rediss")};
  if (const auto at = text.rfind('@'); at != std::string_view::npos) {
    std::string_view credentials = text.substr(0, at);
    url.user = credentials.contains(':') ? percent_decoded(take_until(credentials, ':')) : "";
    url.password = percent_decoded(credentials);
    text.remove_prefix(at + 1);
  }
  std::string_view query = text;
  text = take_until(query, '?');
  if (!query.empty() && take_until(query, '=') != "sentinel_password") {
    refuse_url("takes only ?sentinel_password=PASSWORD as an option");
  }
  url.sentinel_password = percent_decoded(query);

  std::string_view hosts = take_until(text, '/');
  do {
    url.hosts.push_back(read_address(take_until(hosts, ','), sentinel ? "26379" : "6379"));
  } while (!hosts.empty());

  if (sentinel) {
    url.primary_name = percent_decoded(take_until(text, '/'));
    if (url.primary_name.empty()) {
      refuse_url("must name the primary, as in redis+sentinel://HOST:26379/NAME");
    }
  } else if (url.hosts.size() > 1) {
    refuse_url("can list several hosts only as redis+sentinel://");
  }
  if (std::uint16_t number = 0; !text.empty() && !read_number(text, number)) {
    refuse_url("can end only with a database number");
  }
  url.database = text.empty() ? url.database : text;
  return url;
}

}  // namespace serpentine::store
