#pragma once

#include <optional>

#include <serpentine/base/time.hpp>

namespace serpentine::store {

// How many replicas must have a write before anyone hears of it: every one that could be promoted. A primary cannot
// tell its replica's death from its own isolation, so the number falls only on the word of others.
class ReplicaQuota {
 public:
  // A replica must stay gone this long, since a promotion looks the same for a moment.
  static constexpr Millis kWaitWithSentinels{1000};
  // One that restarts answers the Sentinels long before it can confirm a write. By now they would all know of a
  // promotion.
  static constexpr Millis kWaitAfterRestart{3000};
  // Without Sentinels nobody can be asked. This gives whatever runs Redis the time to cut an old primary off.
  static constexpr Millis kWaitWithoutSentinels{4000};

  struct Evidence {
    int in_touch = 0;  // As the primary sees them.
    bool has_sentinels = false;
    std::optional<int> promotable;  // As a majority of Sentinels sees them. None if no majority stands by the primary.
  };

  // `now` is Scheduler::elapsed().
  int update(const Evidence& evidence, Millis now);

 private:
  int quota_ = 1;
  bool has_had_replica_ = false;
  std::optional<Millis> gone_since_;
  std::optional<int> fewest_promotable_;  // Since a replica fell out of touch.
};

}  // namespace serpentine::store
