#include <serpentine/async/log.hpp>
#include <serpentine/async/task_group.hpp>

namespace serpentine {

struct TaskGroup::Detached {
  struct promise_type {
    Detached get_return_object() { return {}; }
    std::suspend_never initial_suspend() noexcept { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::terminate(); }
  };
};

TaskGroup::Detached TaskGroup::run(Task<> task) {
  try {
    co_await Task<>(std::move(task));
  } catch (const std::exception& error) {
    log_error("task_failed", {{"error", error.what()}});
  }
  if (--running_ == 0) {
    for (const auto& joiner : std::exchange(joiners_, {})) {
      joiner(true);
    }
  }
}

void TaskGroup::spawn(Task<> task) {
  ++running_;
  run(std::move(task));
}

Task<> TaskGroup::join() {
  if (running_ > 0) {
    co_await from_callback<bool>([this](auto done) { joiners_.emplace_back(done); });
  }
}

}  // namespace serpentine
