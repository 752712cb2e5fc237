#pragma once

#include <serpentine/store/live_log.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

// What the scripts' create_log() takes.
RedisCommand creation_arguments(const NewLog& log);

// Each call is one of the scripts in lua/, so it is atomic and costs one round trip.
class RedisLog final : public LiveLog {
 public:
  // `node` marks this node's appends, which it need not be told of.
  RedisLog(Scheduler& scheduler, RedisClient& redis, std::string node)
      : scheduler_(scheduler), redis_(redis), node_(std::move(node)) {}

  Task<Creation> create(NewLog log) override;
  Task<bool> append(Append append) override;
  Task<Slice> read(LogId id, Version after, int limit) override;
  Task<Heads> heads(std::vector<LogId> ids) override;
  Task<std::optional<LogId>> find_code(std::string code) override;
  Task<std::vector<LogId>> logs_of(UserId member) override;
  Task<DueLogs> claim_due(Time now, int limit) override;
  Task<std::vector<ClosedLog>> claim_closed(Time now, int limit) override;
  Task<> forget(std::vector<ClosedLog> logs) override;
  bool can_lose_writes() const override { return true; }
  Task<> make_durable() override;

 private:
  Task<> wait_for_replicas(int replicas);

  Scheduler& scheduler_;
  RedisClient& redis_;
  std::string node_;
  std::unique_ptr<RedisConnection> waiting_;  // WAIT holds up the connection that it is sent on.
  int waiting_generation_ = 0;
};

}  // namespace serpentine::store
