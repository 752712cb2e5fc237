#pragma once

#include <serpentine/store/live_log.hpp>
#include <serpentine/store/redis/redis_notifications.hpp>

namespace serpentine::store {

// What the scripts' create_log() takes.
RedisCommand creation_arguments(const NewLog& log);

// Each call is one of the scripts in lua/, so it is atomic and returns once the replicas have it.
class RedisLog final : public LiveLog {
 public:
  RedisLog(RedisClient& redis, RedisNotifications& notifications) : redis_(redis), notifications_(notifications) {}

  Task<Creation> create(NewLog log) override;
  Task<bool> append(Append append) override;
  Task<> replace_first(LogId id, std::string event) override;
  Task<Slice> read(LogId id, Version after, int limit) override;
  Task<Heads> heads(std::vector<LogId> ids) override;
  Task<std::optional<LogId>> find_code(std::string code) override;
  Task<std::vector<LogId>> logs_of(UserId member) override;
  Task<DueLogs> claim_due(Time now, int limit) override;
  Task<std::vector<ClosedLog>> claim_closed(Time now, int limit) override;
  Task<> forget(std::vector<ClosedLog> logs) override;

 private:
  RedisClient& redis_;
  RedisNotifications& notifications_;
};

}  // namespace serpentine::store
