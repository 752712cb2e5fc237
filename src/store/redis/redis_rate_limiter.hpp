#pragma once

#include <serpentine/store/local/local_rate_limiter.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

// While Redis is away or full, each node counts for itself.
class RedisRateLimiter final : public RateLimiter {
 public:
  explicit RedisRateLimiter(RedisClient& redis) : redis_(redis) {}

  Task<Millis> take(std::string key, Rate rate, Time now) override;
  void give_back(const std::string& key, Rate rate, Time now) override;

 private:
  RedisClient& redis_;
  LocalRateLimiter fallback_;
};

}  // namespace serpentine::store
