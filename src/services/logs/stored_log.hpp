#pragma once

#include <algorithm>

#include <serpentine/base/damaged_log.hpp>
#include <serpentine/base/refusal.hpp>
#include <serpentine/services/context.hpp>
#include <serpentine/store/log_kinds.hpp>

namespace serpentine::services {

struct StoredLog : store::Slice {
  bool archived = false;
};

inline tl::unexpected<Refusal> no_such(std::string_view noun) {
  return refuse(Code::not_found, "There is no such " + std::string(noun) + ". Check the link.");
}

inline tl::unexpected<Refusal> damaged(std::string_view noun) {
  return refuse(Code::damaged,
                "The server's copy of this " + std::string(noun) + " is damaged, so it cannot be shown or played.");
}

// Reads a log's events from wherever they are. Its version is 0 if there is no such log.
template <class Log>
Task<StoredLog> read_log(Context& context, std::string id, Version after = 0, int limit = store::kAllEvents) {
  if (!is_public_id(id)) {
    co_return StoredLog();
  }
  StoredLog log{co_await context.log().read(store::log_id(Log::kKind, id), after, limit)};
  if (log.version > 0) {
    co_return log;
  }
  // In this order a log is always found, since the live store lets go only once the archive has it.
  const store::Slice whole = co_await Log::read_archive(context.database(), std::move(id));
  const Version size = std::ssize(whole.events);
  log.events.assign(whole.events.begin() + std::min(after, size), whole.events.begin() + std::min(after + limit, size));
  log.secret = whole.secret;
  log.version = size;
  log.archived = size > 0;
  co_return log;
}

// Tells the operator of a damaged log, once. A live one keeps every event, but gives up its deadline, its code and its
// members, so that it holds nobody up. It is listed under kDamagedLogs instead.
Task<> set_aside(Context& context, store::LogId id, std::string problem);

constexpr auto kDamagedLogs = "damaged";

}  // namespace serpentine::services
