#pragma once

#include <functional>
#include <list>
#include <memory>

#include <serpentine/async/scheduler.hpp>

namespace serpentine {

// Lets tasks take turns, first come first served.
class Mutex {
  struct Unlock {
    void operator()(Mutex* mutex) const { mutex->unlock(); }
  };

 public:
  using Guard = std::unique_ptr<Mutex, Unlock>;

  // Room for a crowd of spectators that arrives at once.
  static constexpr std::size_t kMaxWaiting = 4096;

  explicit Mutex(Scheduler& scheduler) : scheduler_(scheduler) {}

  // Throws Unavailable when too many are waiting.
  Task<Guard> lock();

 private:
  void unlock();

  Scheduler& scheduler_;
  bool locked_ = false;
  std::list<std::function<void(bool)>> waiting_;
};

}  // namespace serpentine
