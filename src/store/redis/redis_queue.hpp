#pragma once

#include <serpentine/store/queue.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

// One hash, from each user to the lines of their entry.
class RedisQueue final : public Queue {
 public:
  explicit RedisQueue(RedisClient& redis) : redis_(redis) {}

  Task<bool> enter(QueueEntry entry, Time now) override;
  Task<> amend(std::string id, QueueEntry entry) override;
  Task<> leave(UserId user, std::string id) override;
  Task<> set_check(UserId user, Time at) override;
  Task<std::optional<QueueEntry>> find(UserId user) override;
  Task<std::vector<QueueEntry>> all() override;
  Task<bool> seat(std::vector<QueueEntry> entries, NewLog log) override;

 private:
  RedisClient& redis_;
};

}  // namespace serpentine::store
