#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace serpentine::store {

struct RedisAddress {
  std::string host;
  std::string port;

  bool operator==(const RedisAddress&) const = default;
};

struct RedisUrl {
  std::vector<RedisAddress> hosts;  // The server, or else the Sentinels.
  std::string primary_name;         // Empty without Sentinel.
  std::string user;
  std::string password;
  std::string sentinel_password;  // Empty: the same as Redis's, or none.
  std::string database = "0";
  bool tls = false;

  bool uses_sentinel() const { return !primary_name.empty(); }
};

// redis://[[USER]:PASSWORD@]HOST[:PORT][/DB] or redis+sentinel://[[USER]:PASSWORD@]HOST[:PORT],.../NAME[/DB].
// With rediss for redis, they use TLS. Either may end with ?sentinel_password=PASSWORD.
// Throws InvalidInput, without repeating the text, since it may hold a password.
RedisUrl parse_redis_url(std::string_view text);

}  // namespace serpentine::store
