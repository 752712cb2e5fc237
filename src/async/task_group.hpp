#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include <serpentine/async/task.hpp>

namespace serpentine {

// Runs tasks that nobody awaits. Its owner joins it before going away.
class TaskGroup {
 public:
  // Runs the task up to its first wait. An exception that escapes it is logged.
  void spawn(Task<> task);

  std::size_t size() const { return running_; }
  Task<> join();

 private:
  struct Detached;
  Detached run(Task<> task);

  std::size_t running_ = 0;
  std::vector<std::function<void(bool)>> joiners_;
};

}  // namespace serpentine
