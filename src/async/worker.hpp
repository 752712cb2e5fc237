#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include <serpentine/async/scheduler.hpp>

namespace serpentine {

// A thread for work that would block the loop. It takes whatever has queued up as one batch.
class Worker {
 public:
  struct Job {
    std::function<void()> work;
    std::exception_ptr error;
    std::function<void(bool)> done;

    void attempt();
  };

  using Batch = std::span<Job* const>;

  struct Batching {
    std::function<void(Batch)> run;
    std::function<void()> tidy_up;  // Once a batch's results are on their way, so that none of them waits for it.
    Millis spacing{0};  // Between the starts of batches that have company, for work whose cost is mostly by the batch.
  };

  static constexpr std::size_t kMaxQueued = 20'000;

  explicit Worker(Scheduler& scheduler) : Worker(scheduler, {.run = attempt_each}) {}
  Worker(Scheduler& scheduler, Batching batching);
  ~Worker();

  // Rethrows what the work throws. Throws Unavailable when the queue is full.
  Task<> run(std::function<void()> work);

 private:
  static void attempt_each(Batch batch);
  void serve();

  Scheduler& scheduler_;
  Batching batching_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job*> queue_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace serpentine
