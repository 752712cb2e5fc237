#pragma once

#include <unordered_map>

#include <serpentine/store/rate_limiter.hpp>

namespace serpentine::store {

class LocalRateLimiter final : public RateLimiter {
 public:
  static constexpr std::size_t kMaxBuckets = 200'000;

  Task<Millis> take(std::string key, Rate rate, Time now) override { co_return take_now(key, rate, now); }
  void give_back(const std::string& key, Rate rate, Time now) override;

  Millis take_now(const std::string& key, Rate rate, Time wall_time);

  // Takes further tokens from a bucket in use, whether or not it has them.
  void charge(const std::string& key, Rate rate, int tokens);

 private:
  // The buckets' own time, which goes on from where it was when the clock is set back.
  Time never_earlier(Time wall_time);
  void make_room(Time now);

  // A bucket is kept as the time at which it will be full again.
  std::unordered_map<std::string, Time> full_at_;
  Time latest_;
  Millis set_back_by_{0};
};

}  // namespace serpentine::store
