#include <algorithm>

#include <serpentine/async/on_exit.hpp>
#include <serpentine/services/boards/forecasts.hpp>

namespace serpentine::services {
namespace {

// All orders count as one asker's, so that games on new boards cannot crowd out the studio.
constexpr auto kAsker = "forecasts";

}  // namespace

const Forecaster* Forecasts::for_game(LiveGame& game) {
  std::shared_ptr<Forecast> forecast = game.forecast.lock();
  if (!forecast) {
    std::shared_ptr<Forecast>& kept = by_board_and_rules_[game.layout->board_and_rules];
    const bool is_new = !kept;
    game.forecast = forecast = kept = is_new ? std::make_shared<Forecast>() : kept;
    if (is_new) {
      context_.tasks.spawn(make(game.layout->board_and_rules, game.state->settings));
    }
  }
  forecast->used_at = context_.now();
  if (forecast->forecaster) {
    return &*forecast->forecaster;
  }
  if (std::ranges::count(forecast->waiting, game.id) == 0) {
    forecast->waiting.push_back(game.id);
  }
  return nullptr;
}

Task<> Forecasts::make(std::string key, table::Settings settings) {
  std::optional<Forecaster> made;
  // If the queue is busy, the next move of any of these games orders it again.
  const OnExit forget_unless_made([&] {
    if (!made) {
      by_board_and_rules_.erase(key);
    }
  });
  co_await analysis_queue_.run({.crowd = kAsker}, [&] { made.emplace(settings.board, settings.rules); });
  if (!made) {
    co_return;
  }
  make_room();
  Forecast& forecast = *by_board_and_rules_.at(key);
  forecast.forecaster = made;
  std::ranges::for_each(std::exchange(forecast.waiting, {}), on_ready);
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
