#pragma once

#include <serpentine/async/worker.hpp>
#include <serpentine/store/postgres/postgres_connection.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

// Tells a node that is cut off from its stores from a store that is down for everyone. A node that has both stores
// leaves a sign in each. One that has lost a store looks for others' signs in the one that it still has.
class IsolationWatch {
 public:
  static constexpr Millis kCheckInterval{400};

  IsolationWatch(Scheduler& scheduler, RedisClient& redis, std::string postgres_url)
      : scheduler_(scheduler), redis_(redis), postgres_url_(std::move(postgres_url)), worker_(scheduler) {}

  // Apart, so that a silent store does not hold up the look at the other.
  Task<> check_redis();
  Task<> check_postgres();

  bool cut_off() const;

 private:
  bool has_redis() const;
  bool has_both() const { return has_redis() && has_postgres_; }
  bool exchange_signs_in_postgres(bool serving);
  void judge();

  Scheduler& scheduler_;
  RedisClient& redis_;
  std::string postgres_url_;
  bool has_postgres_ = true;
  bool others_serve_by_redis_ = false;
  bool others_serve_by_postgres_ = false;
  Millis failure_reported_at_{0};
  std::optional<Millis> suspect_since_;
  std::optional<PostgresConnection> connection_;  // Its own, so that no queue of work passes for an outage.
  Worker worker_;
};

}  // namespace serpentine::store
