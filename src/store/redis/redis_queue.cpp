#include <algorithm>

#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/redis_log.hpp>
#include <serpentine/store/redis/redis_queue.hpp>

namespace serpentine::store {
namespace {

QueueEntry entry_from(const std::string& stored) {
  const std::vector<std::string> lines = split_lines(stored);
  return {
      .user = lines.at(0), .id = lines.at(1), .check_at = from_millis(std::stoll(lines.at(2))), .ticket = lines.at(3)};
}

}  // namespace

Task<bool> RedisQueue::enter(QueueEntry entry, Time now) {
  const RedisCommand arguments{entry.user,   entry.id,         millis_text(entry.check_at),
                               entry.ticket, millis_text(now), as_public_player(entry.user)};
  co_return (co_await redis_.run("queue_enter", arguments)).number == 1;
}

Task<> RedisQueue::amend(std::string id, QueueEntry entry) {
  co_await redis_.run("queue_amend", {entry.user, id, entry.id, millis_text(entry.check_at), entry.ticket});
}

Task<> RedisQueue::leave(UserId user, std::string id) {
  co_await redis_.run("queue_leave", {user, id});
}

Task<> RedisQueue::set_check(UserId user, Time at) {
  co_await redis_.run("queue_set_check", {user, millis_text(at)});
}

Task<std::optional<QueueEntry>> RedisQueue::find(UserId user) {
  const RedisReply reply = co_await redis_.call({"HGET", "sp:queue", user});
  co_return reply.kind == RedisReply::Kind::text ? std::optional(entry_from(reply.text)) : std::nullopt;
}

Task<std::vector<QueueEntry>> RedisQueue::all() {
  const RedisReply reply = co_await redis_.call({"HVALS", "sp:queue"});
  std::vector<QueueEntry> entries;
  std::ranges::transform(reply.items, std::back_inserter(entries), entry_from, &RedisReply::text);
  co_return entries;
}

Task<bool> RedisQueue::seat(std::vector<QueueEntry> entries, NewLog log) {
  RedisCommand arguments = creation_arguments(log);
  for (const QueueEntry& entry : entries) {
    arguments.insert(arguments.end(), {entry.user, entry.id});
  }
  co_return (co_await redis_.run("queue_seat", std::move(arguments))).number == 1;
}

}  // namespace serpentine::store
