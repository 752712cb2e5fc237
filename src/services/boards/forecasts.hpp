#pragma once

#include <serpentine/services/boards/analysis_queue.hpp>
#include <serpentine/services/boards/layouts.hpp>

namespace serpentine::services {

// A forecaster, as this node keeps it for all games on one board with one rule set.
struct Forecast {
  std::optional<Forecaster> forecaster;  // None while it is being made.
  std::vector<std::function<void(bool)>> waiting;
  Time used_at;
};

// Makes forecasters off the loop, and keeps those used last. No move ever waits for one.
class Forecasts {
 public:
  static constexpr std::size_t kMaxBytes = 128UZ * 1024 * 1024;

  Forecasts(Context& context, AnalysisQueue& analysis_queue) : context_(context), analysis_queue_(analysis_queue) {}

  // Good until the caller next waits. If there is none yet, one is ordered.
  const Forecaster* find(const Layout& layout);

  // None if the queue is too busy to make one.
  Task<std::optional<Forecaster>> wait_for(std::shared_ptr<const Layout> layout);

 private:
  Task<> make(Layout layout, std::shared_ptr<Forecast> forecast);
  void make_room();

  Context& context_;
  AnalysisQueue& analysis_queue_;
  std::unordered_map<std::string, std::shared_ptr<Forecast>> by_board_and_rules_;
};

}  // namespace serpentine::services
