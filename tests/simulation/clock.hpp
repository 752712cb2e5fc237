#pragma once

#include <map>
#include <random>

#include <serpentine/async/scheduler.hpp>

namespace serpentine::simulation {

// Time that passes only when there is nothing left to do now.
class Clock final : public Scheduler {
 public:
  Time now() const override { return now_; }
  void post(std::function<void()> action) override { after(Millis::zero(), std::move(action)); }
  void after(Millis delay, std::function<void()> action) override { agenda_.emplace(now_ + delay, std::move(action)); }

  Task<> compute(std::function<void()> work) override {
    co_await sleep(Millis{1});
    work();
  }

  Task<> compute_at_leisure(std::function<void()> work) override { return compute(std::move(work)); }
  Task<> compute_hash(std::function<void()> work) override { return compute(std::move(work)); }

  void run_until_idle() {
    while (!agenda_.empty()) {
      auto next = agenda_.extract(agenda_.begin());
      now_ = next.key();
      next.mapped()();
    }
  }

 private:
  Time now_ = from_millis(1'800'000'000'000);
  std::multimap<Time, std::function<void()>> agenda_;
};

// All of a run's chance.
class Chance {
 public:
  explicit Chance(std::uint64_t seed) : engine_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
  Millis millis(int low, int high) { return Millis{between(low, high)}; }
  bool one_in(int times) { return between(1, times) == 1; }

  // Faults stop part-way, so that the run can be held to ending well.
  bool stormy = true;
  bool fault_one_in(int times) { return stormy && one_in(times); }

  // Mostly quick; now and then long enough to be overtaken, or to outlast a claim.
  Millis latency() { return fault_one_in(150) ? millis(100, 2500) : millis(0, 8); }

 private:
  std::mt19937_64 engine_;
};

}  // namespace serpentine::simulation
