#pragma once

#include <deque>
#include <optional>

#include <serpentine/store/redis/redis_connection.hpp>

namespace serpentine::store {

// Waits until the replicas have all that the primary has done so far. One round of WAIT serves everyone who asked
// before it began, on a connection of its own, since WAIT holds up the one that it is sent on.
class ReplicaWaits : public std::enable_shared_from_this<ReplicaWaits> {
 public:
  using Done = std::function<void(bool confirmed)>;
  // From the number of replicas in touch to the number that must confirm.
  using Quota = std::function<int(int in_touch)>;

  static constexpr Millis kPatience{4000};

  // The connection must lead to the very server whose writes are waited for.
  ReplicaWaits(EventLoop& loop, std::unique_ptr<RedisConnection> connection, Quota quota)
      : loop_(loop), connection_(std::move(connection)), quota_(std::move(quota)) {}

  // `done` runs exactly once, later.
  void add(Done done);
  // Fails all who wait. The quota is not asked again.
  void close() { connection_->close("the connection was given up"); }

  bool is_open() const { return connection_->is_open(); }
  // From a wait that ran out of patience until the next that is confirmed.
  bool stalled() const { return stalled_; }
  bool confirmed_within(Millis time) const { return loop_.elapsed() - confirmed_at_ < time; }

 private:
  struct Batch {
    std::vector<Done> waiters;
    Millis began_at{0};
    std::optional<std::int64_t> offset;  // In the replication stream, once its own round has failed to confirm it.
  };

  void begin_round();
  void end_round(const RedisReply& marked, const RedisReply& waited, const RedisReply& info);
  void settle(bool confirmed, const std::function<bool(const Batch&)>& applies);

  EventLoop& loop_;
  std::unique_ptr<RedisConnection> connection_;
  Quota quota_;
  std::vector<Done> newcomers_;
  std::deque<Batch> batches_;
  int needed_ = 0;
  bool in_round_ = false;
  bool stalled_ = false;
  Millis confirmed_at_{0};
};

}  // namespace serpentine::store
