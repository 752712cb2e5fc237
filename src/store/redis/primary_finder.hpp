#pragma once

#include <optional>

#include <serpentine/store/redis/redis_connection.hpp>

namespace serpentine::store {

RedisCommand auth_command(const RedisUrl& url);

// Where the primary is: as the URL has it, or as the Sentinels say.
class PrimaryFinder {
 public:
  PrimaryFinder(EventLoop& loop, const RedisUrl& url) : loop_(loop), url_(url) {}

  // Asks one Sentinel. Throws Unavailable if it cannot say, and tries the next one next time.
  Task<RedisAddress> find();

 private:
  EventLoop& loop_;
  const RedisUrl& url_;
  std::size_t current_ = 0;
  std::optional<RedisConnection> sentinel_;
};

}  // namespace serpentine::store
