#include <algorithm>

#include <serpentine/store/redis/replica_quota.hpp>

namespace serpentine::store {

int ReplicaQuota::update(const Evidence& evidence, Millis now) {
  const std::optional<int> promotable = evidence.has_sentinels ? evidence.promotable : 0;
  if (promotable && evidence.in_touch < quota_) {
    fewest_promotable_ = std::min(*promotable, fewest_promotable_.value_or(quota_));
  } else {
    fewest_promotable_.reset();
  }
  const int wanted = std::max(evidence.in_touch, std::min(quota_, fewest_promotable_.value_or(quota_)));
  has_had_replica_ = has_had_replica_ || evidence.in_touch > 0;

  const Millis wait_with_sentinels = promotable > wanted ? kWaitAfterRestart : kWaitWithSentinels;
  const Millis wait = evidence.has_sentinels ? wait_with_sentinels : kWaitWithoutSentinels;
  gone_since_ = gone_since_.value_or(now);
  if (wanted >= quota_ || !has_had_replica_ || now - *gone_since_ >= wait) {
    quota_ = wanted;
    gone_since_.reset();
  }
  // A primary goes on alone only for as long as the majority stands by it.
  return promotable ? quota_ : std::max(quota_, 1);
}

}  // namespace serpentine::store
