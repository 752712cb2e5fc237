#pragma once

#include <serpentine/async/log.hpp>
#include <serpentine/async/task.hpp>
#include <serpentine/async/unavailable.hpp>

namespace serpentine::services {

// For work whose failure some periodic check makes up for.
inline Task<> despite_outage(Task<> task) {
  try {
    co_await task;
  } catch (const Unavailable& error) {
    log_warning("store_unavailable", {{"error", error.what()}});
  }
}

}  // namespace serpentine::services
