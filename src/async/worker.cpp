#include <serpentine/async/unavailable.hpp>
#include <serpentine/async/worker.hpp>

namespace serpentine {
namespace {

// Fewer jobs than this are a lone client, who would only be slowed by a wait.
constexpr std::size_t kCompany = 3;

}  // namespace

void Worker::Job::attempt() {
  try {
    work();
    error = nullptr;
  } catch (...) {
    error = std::current_exception();
  }
}

Worker::Worker(Scheduler& scheduler, Batching batching)
    : scheduler_(scheduler), batching_(std::move(batching)), thread_([this] { serve(); }) {}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

Task<> Worker::run(std::function<void()> work) {
  Job job{.work = std::move(work)};
  co_await from_callback<bool>([&](auto done) {
    job.done = done;
    std::unique_lock lock(mutex_);
    if (queue_.size() >= kMaxQueued) {
      throw Unavailable("the store has too much work queued");
    }
    queue_.push_back(&job);
    lock.unlock();
    wake_.notify_one();
  });
  if (job.error) {
    std::rethrow_exception(job.error);
  }
}

void Worker::attempt_each(Batch batch) {
  for (Job* job : batch) {
    job->attempt();
  }
}

void Worker::serve() {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
    if (stopping_) {
      return;
    }
    std::vector<Job*> batch = std::exchange(queue_, {});
    lock.unlock();

    const Millis spacing = batch.size() >= kCompany ? batching_.spacing : Millis::zero();
    const auto next_at = std::chrono::steady_clock::now() + spacing;
    batching_.run(batch);
    scheduler_.post([batch = std::move(batch)] {
      for (Job* job : batch) {
        // Moved out first: the job ends with the task that this resumes.
        const auto done = std::move(job->done);
        done(true);
      }
    });
    if (batching_.tidy_up) {
      batching_.tidy_up();
    }
    std::this_thread::sleep_until(next_at);
  }
}

}  // namespace serpentine
