#include <algorithm>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/services/boards/forecasts.hpp>

namespace serpentine::services {
namespace {

// All orders count as one asker's, so that games on new boards cannot crowd out the studio.
constexpr auto kAsker = "forecasts";

}  // namespace

const Forecaster* Forecasts::find(const Layout& layout) {
  std::shared_ptr<Forecast> forecast = layout.forecast.lock();
  if (!forecast) {
    std::shared_ptr<Forecast>& kept = by_board_and_rules_[layout.board_and_rules];
    const bool is_new = !kept;
    layout.forecast = forecast = kept = is_new ? std::make_shared<Forecast>() : kept;
    if (is_new) {
      context_.tasks.spawn(make(layout, forecast));
    }
  }
  forecast->used_at = context_.now();
  return forecast->forecaster ? &*forecast->forecaster : nullptr;
}

Task<std::optional<Forecaster>> Forecasts::wait_for(std::shared_ptr<const Layout> layout) {
  find(*layout);
  const std::shared_ptr<Forecast> forecast = layout->forecast.lock();
  if (forecast && !forecast->forecaster) {
    co_await from_callback<bool>([&](auto done) { forecast->waiting.emplace_back(done); });
  }
  co_return forecast ? forecast->forecaster : std::nullopt;
}

Task<> Forecasts::make(Layout layout, std::shared_ptr<Forecast> forecast) {
  std::optional<Forecaster> made;
  const OnExit finish([&] {
    // If the queue is busy, the next move of any of these games orders it again.
    if (!made) {
      by_board_and_rules_.erase(layout.board_and_rules);
    }
    make_room();
    forecast->forecaster = made;
    for (const auto& resume : std::exchange(forecast->waiting, {})) {
      resume(true);
    }
  });
  co_await analysis_queue_.run({.crowd = kAsker}, [&] { made.emplace(layout.board, layout.rules); });
}

void Forecasts::make_room() {
  std::vector<std::pair<Time, const std::string*>> by_use;
  for (const auto& [key, forecast] : by_board_and_rules_) {
    if (forecast->forecaster) {
      by_use.emplace_back(forecast->used_at, &key);
    }
  }
  std::ranges::sort(by_use, std::greater(), [](const auto& entry) { return entry.first; });
  std::size_t bytes = 0;
  for (const auto& [used_at, key] : by_use) {
    const auto entry = by_board_and_rules_.find(*key);
    bytes += key->size() + entry->second->forecaster->bytes();
    if (bytes > kMaxBytes) {
      by_board_and_rules_.erase(entry);
    }
  }
}

}  // namespace serpentine::services
