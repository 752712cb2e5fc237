#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/redis_log.hpp>

namespace serpentine::store {
namespace {

// A forgotten log's id stays taken this long, so that a node that has stalled cannot create its twin.
constexpr int kTombstoneSeconds = 3600;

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
                         notifications_.heading_for_appends()};
  if (append.listing) {
    arguments.insert(arguments.end(), {append.listing->code, join_lines(append.listing->members)});
  }
  co_return (co_await redis_.run("append", std::move(arguments))).number == 1;
}

Task<> RedisLog::replace_first(LogId id, std::string event) {
  co_await redis_.run("replace_first", {id, event});
}

Task<Slice> RedisLog::read(LogId id, Version after, int limit) {
  const RedisReply reply = co_await redis_.run("read", {id, std::to_string(after), std::to_string(after + limit - 1)});
  Slice slice{.epoch = reply.items.at(0).text, .version = reply.items.at(1).number};
  if (slice.version > 0) {
    slice.secret = reply.items.at(2).text;
    slice.events = reply.items.at(3).texts();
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
    // One that is lost is claimed again, and archiving twice is harmless.
    co_await redis_.run_unconfirmed("forget", {log.id, log.receipt, std::to_string(kTombstoneSeconds)});
  }
}

}  // namespace serpentine::store
