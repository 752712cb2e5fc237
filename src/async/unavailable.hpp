#pragma once

#include <stdexcept>

#include <serpentine/async/log.hpp>
#include <serpentine/async/task.hpp>

namespace serpentine {

// A store or a queue could not do its work just now. A write that fails so may have been applied all the same.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// False, with a warning in the log, if the task threw Unavailable.
inline Task<bool> survives_outage(Task<> task) {
  try {
    co_await task;
  } catch (const Unavailable& error) {
    log_warning("store_unavailable", {{"error", error.what()}});
    co_return false;
  }
  co_return true;
}

// For work whose failure some periodic check makes up for.
inline Task<> despite_outage(Task<> task) {
  co_await survives_outage(std::move(task));
}

}  // namespace serpentine
