#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/redis/redis_rate_limiter.hpp>

namespace serpentine::store {
namespace {

RedisCommand token_arguments(const std::string& key, Rate rate, Time now, int cost) {
  return {key, std::to_string(rate.burst), std::to_string(rate.interval.count()), std::to_string(to_millis(now)),
          std::to_string(cost)};
}

}  // namespace

Task<Millis> RedisRateLimiter::take(std::string key, Rate rate, Time now) {
  try {
    co_return Millis{(co_await redis_.run_unconfirmed("take_token", token_arguments(key, rate, now, 1))).number};
  } catch (const Unavailable&) {
    co_return fallback_.take_now(key, rate, now);
  }
}

void RedisRateLimiter::give_back(const std::string& key, Rate rate, Time now) {
  redis_.post_script("take_token", token_arguments(key, rate, now, -1));
  fallback_.give_back(key, rate, now);
}

}  // namespace serpentine::store
