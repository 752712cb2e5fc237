#include <fmt/core.h>

#include <serpentine/gateway/limits.hpp>
#include <serpentine/gateway/throttle.hpp>

namespace serpentine::gateway {
namespace {

constexpr Allowance kFrames{"frame", "Too many messages.", limits::kFramesByAddress, limits::kFramesByUser};

using Buckets = std::vector<std::pair<std::string, store::Rate>>;

// The user's comes first, so that one user who is being refused does not use up what the address shares.
Buckets buckets_of(const Allowance& allowance, const Spender& spender) {
  Buckets buckets;
  if (allowance.by_user && !spender.user.empty()) {
    buckets.emplace_back(fmt::format("{}:user:{}", allowance.action, spender.user), *allowance.by_user);
  }
  if (allowance.by_address) {
    // Nothing holds back one who has not signed in but this, so it is not the bucket that players share.
    const char* kind = spender.user.empty() ? "stranger" : "address";
    buckets.emplace_back(fmt::format("{}:{}:{}", allowance.action, kind, spender.address), *allowance.by_address);
  }
  return buckets;
}

tl::unexpected<Refusal> too_fast(const Allowance& allowance, Millis wait) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
  return tl::unexpected(Refusal{.code = Code::rate_limited,
                                .message = fmt::format("{} Try again in {} s.", allowance.message, seconds),
                                .retry_after = wait});
}

}  // namespace

Task<Refusable<void>> Throttle::spend(const Allowance& allowance, const Spender& spender) {
  for (const auto& [key, rate] : enabled_ ? buckets_of(allowance, spender) : Buckets{}) {
    const Millis wait = co_await context_.backend.rate_limiter().take(key, rate, context_.now());
    if (wait > Millis::zero()) {
      co_return too_fast(allowance, wait);
    }
  }
  co_return Refusable<void>{};
}

void Throttle::give_back(const Allowance& allowance, const Spender& spender) {
  for (const auto& [key, rate] : enabled_ ? buckets_of(allowance, spender) : Buckets{}) {
    context_.backend.rate_limiter().give_back(key, rate, context_.now());
  }
}

Refusable<void> Throttle::spend_frame(const Spender& spender) {
  for (const auto& [key, rate] : enabled_ ? buckets_of(kFrames, spender) : Buckets{}) {
    if (const Millis wait = frames_.take_now(key, rate, context_.now()); wait > Millis::zero()) {
      return too_fast(kFrames, wait);
    }
  }
  return {};
}

void Throttle::charge_frames(const Spender& spender, int frames) {
  for (const auto& [key, rate] : enabled_ ? buckets_of(kFrames, spender) : Buckets{}) {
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
