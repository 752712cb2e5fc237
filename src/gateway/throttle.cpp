#include <fmt/core.h>

#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/throttle.hpp>

namespace serpentine::gateway {
namespace {

constexpr Allowance kFrames{"frame", "Too many messages.", limits::kStrangersFramesByAddress, limits::kFramesByUser};

using Buckets = std::vector<std::pair<std::string, store::Rate>>;

std::string bucket_key(const Allowance& allowance, const std::string& holder) {
  return fmt::format("{}:{}", allowance.action, holder);
}

// The client's own comes first, so that one who is being refused does not use up what the address shares.
Buckets buckets_of(const Allowance& allowance, const Spender& spender) {
  Buckets buckets;
  if (allowance.by_user && !spender.nameless()) {
    buckets.emplace_back(bucket_key(allowance, spender.client()), *allowance.by_user);
  }
  if (allowance.by_address) {
    buckets.emplace_back(bucket_key(allowance, spender.crowd()), *allowance.by_address);
  }
  return buckets;
}

// A socket is one client even if it has no name. Players share no bucket, so nobody can keep them from rolling.
Buckets frame_buckets_of(const Spender& spender) {
  Buckets buckets{{bucket_key(kFrames, spender.client()), *kFrames.by_user}};
  if (spender.user.empty()) {
    buckets.emplace_back(bucket_key(kFrames, spender.crowd()), *kFrames.by_address);
  }
  return buckets;
}

bool counts_connection(const Allowance& allowance, const Spender& spender) {
  return allowance.by_address && spender.nameless();
}

tl::unexpected<Refusal> too_fast(const Allowance& allowance, Millis wait) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
  return tl::unexpected(Refusal{.code = Code::rate_limited,
                                .message = fmt::format("{} Try again in {} s.", allowance.message, seconds),
                                .retry_after = wait});
}

}  // namespace

Task<Refusable<void>> Throttle::spend(const Allowance& allowance, const Spender& spender) {
  if (!enabled_) {
    co_return Refusable<void>{};
  }
  store::RateLimiter& limiter = context_.backend.rate_limiter();
  Buckets buckets = buckets_of(allowance, spender);
  if (counts_connection(allowance, spender)) {
    // One that has had its share may be carrying many people, so it is not refused, but moved away from the rest.
    const std::string key = bucket_key(allowance, spender.client());
    if (co_await limiter.take(key, limits::kShareOfConnection, context_.now()) > Millis::zero()) {
      buckets.back().first += ":busy";
    }
  }
  for (const auto& [key, rate] : buckets) {
    const Millis wait = co_await limiter.take(key, rate, context_.now());
    if (wait > Millis::zero()) {
      co_return too_fast(allowance, wait);
    }
  }
  co_return Refusable<void>{};
}

void Throttle::give_back(const Allowance& allowance, const Spender& spender) {
  if (!enabled_) {
    return;
  }
  Buckets buckets = buckets_of(allowance, spender);
  if (counts_connection(allowance, spender)) {
    buckets.emplace_back(bucket_key(allowance, spender.client()), limits::kShareOfConnection);
  }
  for (const auto& [key, rate] : buckets) {
    context_.backend.rate_limiter().give_back(key, rate, context_.now());
  }
}

Refusable<void> Throttle::spend_frame(const Spender& spender) {
  for (const auto& [key, rate] : enabled_ ? frame_buckets_of(spender) : Buckets{}) {
    if (const Millis wait = frames_.take_now(key, rate, context_.now()); wait > Millis::zero()) {
      return too_fast(kFrames, wait);
    }
  }
  return {};
}

void Throttle::charge_frames(const Spender& spender, int frames) {
  for (const auto& [key, rate] : enabled_ ? frame_buckets_of(spender) : Buckets{}) {
    frames_.charge(key, rate, frames);
  }
}

int Tally::count(const std::string& holder) const {
  const auto found = counts_.find(holder);
  return found == counts_.end() ? 0 : found->second;
}

void Tally::remove(const std::string& holder) {
  if (--counts_[holder] == 0) {
    counts_.erase(holder);
  }
}

}  // namespace serpentine::gateway
