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
  using BatchRunner = std::function<void(Batch)>;

  static constexpr std::size_t kMaxQueued = 20'000;

  // While batches have company, they begin at least `spacing` apart, for work whose cost is mostly by the batch.
  explicit Worker(Scheduler& scheduler, BatchRunner runner = attempt_each, Millis spacing = Millis::zero());
  ~Worker();

  // Rethrows what the work throws. Throws Unavailable when the queue is full.
  Task<> run(std::function<void()> work);

 private:
  static void attempt_each(Batch batch);
  void serve();

  Scheduler& scheduler_;
  BatchRunner runner_;
  Millis spacing_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job*> queue_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace serpentine
