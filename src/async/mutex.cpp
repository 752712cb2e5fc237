#include <serpentine/async/mutex.hpp>
#include <serpentine/async/unavailable.hpp>

namespace serpentine {

Task<Mutex::Guard> Mutex::lock() {
  if (locked_) {
    if (waiting_.size() >= kMaxWaiting) {
      throw Unavailable("too many requests are waiting for one game");
    }
    co_await from_callback<bool>([this](auto done) { waiting_.emplace_back(done); });
  }
  locked_ = true;
  co_return Guard(this);
}

void Mutex::unlock() {
  if (waiting_.empty()) {
    locked_ = false;
    return;
  }
  // Through the loop, so that a long queue does not become a deep stack.
  scheduler_.post([next = std::move(waiting_.front())] { next(true); });
  waiting_.pop_front();
}

}  // namespace serpentine
