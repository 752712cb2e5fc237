#pragma once

#include "report.hpp"
#include "worker.hpp"

namespace load {

/// The worker processes, which die with this one.
class Crew {
 public:
  explicit Crew(const Settings& settings);

  Orders& orders() { return *orders_; }
  Sample sample() const;
  /// Throws if a worker has failed.
  bool is_working();

 private:
  void hire(int tables, int workers, bool newcomers);
  void start(const Share& share);

  const Settings& settings_;
  Orders* orders_;
  std::vector<const Tally*> regulars_;
  std::vector<const Tally*> newcomers_;
  int working_ = 0;
};

}  // namespace load
