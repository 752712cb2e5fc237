#pragma once

#include <cstdint>

#include <serpentine/async/scheduler.hpp>
#include <serpentine/async/task_group.hpp>
#include <serpentine/store/backend.hpp>
#include <serpentine/table/pace.hpp>

namespace serpentine::services {

struct Config {
  int hold_seconds = 300;
  table::Pace pace;
};

// What this node has done since it started.
struct Counters {
  std::int64_t games_created = 0;
  std::int64_t games_archived = 0;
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
  TaskGroup tasks;
  bool stopping = false;

  Time now() const { return scheduler.now(); }
  store::LiveLog& log() const { return backend.log(); }
};

}  // namespace serpentine::services
