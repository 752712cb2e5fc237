#pragma once

#include <chrono>
#include <cstdint>

namespace serpentine {

// Shows on standard error how far a long job has got. A short job shows nothing. A terminal gets one line that is
// redrawn and finally wiped; a file or a pipe gets a line for each tenth.
class ProgressBar {
 public:
  explicit ProgressBar(std::int64_t total);
  ~ProgressBar();

  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(std::int64_t done);

 private:
  using Clock = std::chrono::steady_clock;

  std::int64_t total_;
  bool redraws_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_drawing_;
  std::int64_t shown_percent_ = -1;
};

}  // namespace serpentine
