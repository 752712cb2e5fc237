#include <iostream>
#include <string>

#include <fmt/core.h>

#include <serpentine/cli/progress_bar.hpp>
#include <serpentine/cli/terminal.hpp>

namespace serpentine {
namespace {

constexpr std::chrono::milliseconds kQuietStart{500};
constexpr std::chrono::milliseconds kBetweenDrawings{100};
constexpr int kBarWidth = 30;
constexpr auto kWipeLine = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar(std::int64_t total)
    : total_(total), redraws_(errors_redraw()), next_drawing_(start_ + kQuietStart) {}

ProgressBar::~ProgressBar() {
  if (redraws_ && shown_percent_ >= 0) {
    std::cerr << kWipeLine;
  }
}

void ProgressBar::show(std::int64_t done) {
  const Clock::time_point now = Clock::now();
  const std::int64_t percent = 100 * done / total_;
  const bool same_tenth = shown_percent_ >= 0 && percent / 10 <= shown_percent_ / 10;
  if (now < next_drawing_ || done == 0 || (!redraws_ && same_tenth)) {
    return;
  }
  next_drawing_ = now + kBetweenDrawings;
  shown_percent_ = percent;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  const double seconds_left = seconds * static_cast<double>(total_ - done) / static_cast<double>(done);
  const std::string line = fmt::format("[{:<{}}] {:3}%, {:.0f} s left", std::string(kBarWidth * percent / 100, '#'),
                                       kBarWidth, percent, seconds_left);
  std::cerr << (redraws_ ? kWipeLine + line : line + '\n');
}

}  // namespace serpentine
