#include <algorithm>

#include <serpentine/store/local/local_rate_limiter.hpp>

namespace serpentine::store {

Millis LocalRateLimiter::take_now(const std::string& key, Rate rate, Time wall_time) {
  const Time now = never_earlier(wall_time);
  if (full_at_.size() >= kMaxBuckets) {
    make_room(now);
  }
  Time& full_at = full_at_[key];
  const Time after_taking = std::max(full_at, now) + rate.interval;
  const Millis wait = after_taking - now - rate.interval * rate.burst;
  if (wait > Millis::zero()) {
    return wait;
  }
  full_at = after_taking;
  return Millis::zero();
}

void LocalRateLimiter::give_back(const std::string& key, Rate rate, Time /*now*/) {
  charge(key, rate, -1);
}

void LocalRateLimiter::charge(const std::string& key, Rate rate, int tokens) {
  if (const auto found = full_at_.find(key); found != full_at_.end()) {
    found->second += rate.interval * tokens;
  }
}

Time LocalRateLimiter::never_earlier(Time wall_time) {
  set_back_by_ = std::max(set_back_by_, latest_ - wall_time);
  latest_ = wall_time + set_back_by_;
  return latest_;
}

// Drops the fullest buckets first, so that a flood of new keys does not free those who are being held back.
void LocalRateLimiter::make_room(Time now) {
  for (Millis horizon{1}; full_at_.size() > kMaxBuckets / 2; horizon *= 16) {
    std::erase_if(full_at_, [&](const auto& bucket) { return bucket.second <= now + horizon; });
  }
}

}  // namespace serpentine::store
