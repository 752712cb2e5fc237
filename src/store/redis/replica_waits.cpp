#include <serpentine/store/redis/redis_info.hpp>
#include <serpentine/store/redis/replica_waits.hpp>

namespace serpentine::store {
namespace {

// Short, so that rounds overlap the way to a distant replica, and a wait costs that way once.
constexpr auto kRoundMillis = "50";

}  // namespace

void ReplicaWaits::add(Done done) {
  newcomers_.push_back(std::move(done));
  // Through the loop, so that all the replies of one read share a round.
  if (!std::exchange(in_round_, true)) {
    loop_.post([self = shared_from_this()] { self->begin_round(); });
  }
}

void ReplicaWaits::begin_round() {
  if (!newcomers_.empty()) {
    batches_.push_back({std::exchange(newcomers_, {}), loop_.elapsed()});
  }
  // WAIT vouches for this connection's writes, and so for all that came before them. A message is a write that costs
  // no disk, and that a full Redis still takes.
  connection_->send_all(
      {{"PUBLISH", "sp:mark", ""}, {"WAIT", std::to_string(needed_), kRoundMillis}, {"INFO", "replication"}},
      [self = shared_from_this()](const std::vector<RedisReply>& replies) {
        self->end_round(replies[0], replies[1], replies[2]);
      });
}

void ReplicaWaits::end_round(const RedisReply& marked, const RedisReply& waited, const RedisReply& info) {
  const auto any = [](const Batch&) { return true; };
  if (!is_open() || marked.failed() || waited.failed() || info_field(info.text, "role") != "master") {
    close();
    settle(false, any);
  } else {
    const std::vector<std::int64_t> offsets = offsets_of_replicas_in_touch(info.text);
    needed_ = quota_(static_cast<int>(offsets.size()));
    if (waited.number >= needed_) {
      settle(true, any);
    } else {
      if (!batches_.back().offset) {
        batches_.back().offset = std::atoll(info_field(info.text, "master_repl_offset").c_str());
      }
      if (std::ssize(offsets) >= needed_) {
        settle(true, [reached = offsets[needed_ - 1]](const Batch& batch) { return batch.offset <= reached; });
      }
      const auto too_old = loop_.elapsed() - kPatience;
      settle(false, [too_old](const Batch& batch) { return batch.began_at < too_old; });
    }
  }
  in_round_ = !batches_.empty() || !newcomers_.empty();
  if (in_round_) {
    loop_.post([self = shared_from_this()] { self->begin_round(); });
  }
}

// The earliest first, for as long as the verdict applies.
void ReplicaWaits::settle(bool confirmed, const std::function<bool(const Batch&)>& applies) {
  while (!batches_.empty() && applies(batches_.front())) {
    const Batch batch = std::move(batches_.front());
    batches_.pop_front();
    stalled_ = !confirmed;
    if (confirmed) {
      confirmed_at_ = loop_.elapsed();
    }
    for (const Done& done : batch.waiters) {
      done(confirmed);
    }
  }
}

}  // namespace serpentine::store
