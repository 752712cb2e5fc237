#include <algorithm>
#include <utility>

#include <serpentine/async/log.hpp>
#include <serpentine/store/delays.hpp>

namespace serpentine::store {
namespace {

// Well over the longest turn.
constexpr Millis kDelaysKeptFor = std::chrono::hours{1};

}  // namespace

Millis Delays::longest_in_last(Millis span) const {
  const auto first = std::ranges::lower_bound(delays_, scheduler_.elapsed() - span, {}, &Delay::ended_at);
  return first == delays_.end() ? Millis::zero() : first->took;
}

void Delays::report_calls_under_way() {
  const Millis now = scheduler_.elapsed();
  for (Call& call : under_way_) {
    if (now - call.began_at < kSlow) {
      return;
    }
    if (!call.reported) {
      report(call, now - call.began_at);
    }
  }
}

void Delays::finish(std::list<Call>::iterator call) {
  const Millis now = scheduler_.elapsed();
  const Millis took = now - call->began_at;
  if (took >= kSlow) {
    report(*call, took);
  }
  under_way_.erase(call);
  if (took < kNoticeable) {
    return;
  }
  while (!delays_.empty() && delays_.back().took <= took) {
    delays_.pop_back();
  }
  delays_.push_back({now, took});
  while (now - delays_.front().ended_at > kDelaysKeptFor) {
    delays_.pop_front();
  }
}

void Delays::report(Call& call, Millis took) {
  slow_calls_ += std::exchange(call.reported, true) ? 0 : 1;
  log_warning("store_slow", {{"waited_ms", took.count()}, {"check", "the disk, or Redis and its replica"}});
}

}  // namespace serpentine::store
