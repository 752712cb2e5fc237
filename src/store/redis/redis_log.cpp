#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/redis_log.hpp>

namespace serpentine::store {
namespace {

// A forgotten log's id stays taken this long, so that a node that has stalled cannot create its twin.
constexpr int kTombstoneSeconds = 3600;

// With appendfsync everysec, Redis can be this far behind on disk.
constexpr Millis kAofLag{2000};

std::string deadline_text(const std::optional<Time>& deadline) {
  return deadline ? millis_text(*deadline) : "";
}

}  // namespace

RedisCommand creation_arguments(const NewLog& log) {
  return {log.id,
          log.secret,
          join_lines(log.events),
          deadline_text(log.deadline),
          log.listing.code,
          join_lines(log.listing.members)};
}

Task<Creation> RedisLog::create(NewLog log) {
  const RedisReply reply = co_await redis_.run("create", creation_arguments(log));
  if (reply.text == "created") {
    co_return Creation::created;
  }
  co_return reply.text == "exists" ? Creation::exists : Creation::code_taken;
}

Task<bool> RedisLog::append(Append append) {
  RedisCommand arguments{append.id,
                         append.epoch,
                         std::to_string(append.expected_version),
                         join_lines(append.events),
                         deadline_text(append.deadline),
                         append.closes ? "1" : "0",
                         node_};
  if (append.listing) {
    arguments.insert(arguments.end(), {append.listing->code, join_lines(append.listing->members)});
  }
  co_return (co_await redis_.run("append", std::move(arguments))).number == 1;
}

Task<Slice> RedisLog::read(LogId id, Version after, int limit) {
  const RedisReply reply = co_await redis_.run("read", {id, std::to_string(after), std::to_string(after + limit - 1)});
  Slice slice{.epoch = reply.items.at(0).text, .version = reply.items.at(1).number};
  if (slice.version > 0) {
    slice.secret = reply.items.at(2).text;
    slice.may_have_lost_events = reply.items.at(3).text != slice.epoch;
    slice.events = reply.items.at(4).texts();
  }
  co_return slice;
}

Task<Heads> RedisLog::heads(std::vector<LogId> ids) {
  const RedisReply reply = co_await redis_.run("heads", std::move(ids));
  Heads found{.epoch = reply.items.at(0).text};
  for (const RedisReply& version : reply.items.at(1).items) {
    found.versions.push_back(version.number);
  }
  co_return found;
}

Task<std::optional<LogId>> RedisLog::find_code(std::string code) {
  const RedisReply reply = co_await redis_.call({"HGET", "sp:codes", code});
  co_return reply.text.empty() ? std::nullopt : std::optional{reply.text};
}

Task<std::vector<LogId>> RedisLog::logs_of(UserId member) {
  co_return (co_await redis_.call({"SMEMBERS", "sp:member:" + member})).texts();
}

Task<DueLogs> RedisLog::claim_due(Time now, int limit) {
  const RedisReply reply = co_await redis_.run(
      "claim_due",
      {millis_text(now), std::to_string(limit), millis_text(now + kDeadlineClaim), std::to_string(kOutageGap.count())});
  co_return DueLogs{reply.items.at(1).texts(), from_millis(reply.items.at(0).number)};
}

Task<std::vector<ClosedLog>> RedisLog::claim_closed(Time /*now*/, int limit) {
  const RedisReply reply =
      co_await redis_.run("claim_closed", {std::to_string(limit), std::to_string(kArchiveClaim.count())});
  std::vector<ClosedLog> logs;
  logs.reserve(reply.items.size());
  for (const RedisReply& entry : reply.items) {
    logs.push_back({entry.items.at(0).text, entry.items.at(1).text});
  }
  co_return logs;
}

Task<> RedisLog::forget(std::vector<ClosedLog> logs) {
  for (const ClosedLog& log : logs) {
    co_await redis_.run("forget", {log.id, log.receipt, std::to_string(kTombstoneSeconds)});
  }
}

Task<> RedisLog::make_durable() {
  const std::string info = (co_await redis_.call({"INFO", "replication", "persistence"})).text;
  if (const int replicas = std::stoi(info_field(info, "connected_slaves")); replicas > 0) {
    co_return co_await wait_for_replicas(replicas);
  }
  // Under Sentinel, a replica that is out of touch could still be promoted.
  if (redis_.url().uses_sentinel() || info_field(info, "aof_enabled") != "1") {
    throw Unavailable("Redis has no replica in touch to hold a game's end");
  }
  const Time synced_at = scheduler_.now() + kAofLag;
  while (scheduler_.now() < synced_at) {
    co_await scheduler_.sleep(synced_at - scheduler_.now());
  }
}

Task<> RedisLog::wait_for_replicas(int replicas) {
  if (!waiting_ || !waiting_->is_open() || waiting_generation_ != redis_.generation()) {
    waiting_ = redis_.open_another();
    waiting_generation_ = redis_.generation();
  }
  // WAIT vouches for this connection's writes, and so for all that came before them.
  const auto wrote = std::make_shared<bool>(false);
  waiting_->send({"HINCRBY", "sp:server", "waits", "1"},
                 [wrote](const RedisReply& reply) { *wrote = !reply.failed(); });
  const RedisReply acknowledged = co_await from_callback<RedisReply>(
      [&](auto done) { waiting_->send({"WAIT", std::to_string(replicas), "1000"}, done); });
  if (!*wrote || acknowledged.number < replicas) {
    throw Unavailable("Redis's replica did not confirm a game's end");
  }
}

}  // namespace serpentine::store
