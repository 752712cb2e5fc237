#include <algorithm>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/store/local/local_queue.hpp>

namespace serpentine::store {

bool LocalQueue::holds(const UserId& user, const std::string& id) const {
  const auto found = entries_.find(user);
  return found != entries_.end() && found->second.id == id && !being_seated_.contains(user);
}

Task<bool> LocalQueue::enter(QueueEntry entry, Time now) {
  // A local log answers from memory, so nothing can happen between this and the entry.
  if (!(co_await log_.logs_of(as_public_player(entry.user))).empty() || being_seated_.contains(entry.user)) {
    co_return false;
  }
  QueueEntry& kept = entries_[entry.user];
  if (kept.is_reservation() && kept.check_at > now && kept.id != entry.id) {
    co_return false;
  }
  kept = std::move(entry);
  co_return true;
}

Task<> LocalQueue::amend(std::string id, QueueEntry entry) {
  if (holds(entry.user, id)) {
    entries_[entry.user] = entry;
  }
  co_return;
}

Task<> LocalQueue::leave(UserId user, std::string id) {
  if (holds(user, id)) {
    entries_.erase(user);
  }
  co_return;
}

Task<> LocalQueue::set_check(UserId user, Time at) {
  if (const auto found = entries_.find(user); found != entries_.end() && !found->second.is_reservation()) {
    found->second.check_at = at;
  }
  co_return;
}

Task<std::optional<QueueEntry>> LocalQueue::find(UserId user) {
  const auto found = entries_.find(user);
  co_return found == entries_.end() || being_seated_.contains(user) ? std::nullopt : std::optional(found->second);
}

Task<std::vector<QueueEntry>> LocalQueue::all() {
  std::vector<QueueEntry> entries;
  for (const auto& [user, entry] : entries_) {
    if (!being_seated_.contains(user)) {
      entries.push_back(entry);
    }
  }
  co_return entries;
}

Task<bool> LocalQueue::seat(std::vector<QueueEntry> entries, NewLog log) {
  if (!std::ranges::all_of(entries, [this](const QueueEntry& entry) { return holds(entry.user, entry.id); })) {
    co_return false;
  }
  std::ranges::for_each(entries, [this](const QueueEntry& entry) { being_seated_.insert(entry.user); });
  const OnExit settled(
      [&] { std::ranges::for_each(entries, [this](const QueueEntry& entry) { being_seated_.erase(entry.user); }); });
  if (co_await log_.create(std::move(log)) != Creation::created) {
    co_return false;
  }
  std::ranges::for_each(entries, [this](const QueueEntry& entry) { entries_.erase(entry.user); });
  co_return true;
}

}  // namespace serpentine::store
