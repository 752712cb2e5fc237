#pragma once

#include <unordered_map>
#include <unordered_set>

#include <serpentine/store/queue.hpp>

namespace serpentine::store {

class LocalQueue final : public Queue {
 public:
  explicit LocalQueue(LiveLog& log) : log_(log) {}

  Task<bool> enter(QueueEntry entry, Time now) override;
  Task<> amend(std::string id, QueueEntry entry) override;
  Task<> leave(UserId user, std::string id) override;
  Task<> set_check(UserId user, Time at) override;
  Task<std::optional<QueueEntry>> find(UserId user) override;
  Task<std::vector<QueueEntry>> all() override;
  Task<bool> seat(std::vector<QueueEntry> entries, NewLog log) override;

 private:
  bool holds(const UserId& user, const std::string& id) const;

  LiveLog& log_;
  std::unordered_map<UserId, QueueEntry> entries_;
  std::unordered_set<UserId> being_seated_;  // While their log is being written, which may fail.
};

}  // namespace serpentine::store
