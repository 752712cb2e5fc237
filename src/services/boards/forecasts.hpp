#pragma once

#include <functional>
#include <unordered_map>

#include <serpentine/services/boards/analysis_queue.hpp>
#include <serpentine/services/games/live_game.hpp>

namespace serpentine::services {

// A forecaster, as this node keeps it for all games on one board with one rule set.
struct Forecast {
  std::optional<Forecaster> forecaster;  // None while it is being made.
  std::vector<GameId> waiting;
  Time used_at;
};

// Makes forecasters off the loop, and keeps those used last. Nothing in a game ever waits for one.
class Forecasts {
 public:
  static constexpr std::size_t kMaxBytes = 128UZ * 1024 * 1024;

  Forecasts(Context& context, AnalysisQueue& analysis_queue) : context_(context), analysis_queue_(analysis_queue) {}

  // Called for each game that asked too early.
  std::function<void(const GameId&)> on_ready;

  // Good until the caller next waits. If there is none yet, one is ordered.
  const Forecaster* for_game(LiveGame& game);

 private:
  Task<> make(std::string key, table::Settings settings);
  void make_room();

  Context& context_;
  AnalysisQueue& analysis_queue_;
  std::unordered_map<std::string, std::shared_ptr<Forecast>> by_board_and_rules_;
};

}  // namespace serpentine::services
