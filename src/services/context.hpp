#pragma once

#include <cstdint>
#include <set>

#include <serpentine/async/scheduler.hpp>
#include <serpentine/async/task_group.hpp>
#include <serpentine/services/people/name_filter.hpp>
#include <serpentine/store/backend.hpp>
#include <serpentine/store/delays.hpp>
#include <serpentine/store/log_kinds.hpp>
#include <serpentine/store/uptime.hpp>
#include <serpentine/table/pace.hpp>

namespace serpentine::services {

BOOST_DEFINE_ENUM_CLASS(ChatMode, off, phrases, free)

struct Config {
  int hold_seconds = 300;
  table::Pace pace;
  Millis start_after = std::chrono::seconds{10};  // A matched game, without the seeds that are missing.
  Millis bots_after = std::chrono::seconds{15};   // Of waiting in the queue.
  ChatMode public_chat = ChatMode::phrases;
  ChatMode private_chat = ChatMode::free;
};

// What this node has done since it started.
struct Counters {
  std::int64_t games_created = 0;
  std::int64_t games_matched = 0;
  std::array<std::int64_t, store::kLogMarks.size()> archived{};  // By kind of log.
  std::int64_t moves = 0;
  std::int64_t append_conflicts = 0;
  std::int64_t store_failures = 0;
  std::int64_t dice_investigations = 0;
  std::int64_t dice_alerts = 0;
};

// What every service of one node works with.
struct Context {
  Scheduler& scheduler;
  store::Backend& backend;
  Config config;
  Counters counters;
  store::Uptime uptime;
  store::Delays store_delays{scheduler};
  std::set<store::LogId> damaged_logs;  // Those that this node has met.
  std::set<UserId> banned;
  NameFilter name_filter;
  TaskGroup tasks;
  bool stopping = false;

  Time now() const { return scheduler.now(); }
  store::LiveLog& log() const { return backend.log(); }
  sql::Database& database() const { return backend.database(); }
};

}  // namespace serpentine::services
