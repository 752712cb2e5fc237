#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <serpentine/analysis/bots.hpp>
#include <serpentine/analysis/odds.hpp>

namespace serpentine {

constexpr std::int64_t kMaxSimulatedGames = 100'000'000'000;
constexpr int kMaxSimulationThreads = 256;

struct SimulationOptions {
  int players = 4;
  std::int64_t games = 100'000;
  std::uint64_t seed = 0;
  int threads = 0;  // 0 is one for each core. It makes no difference to the result.

  // One game that is still going after this many turns has the whole run refused.
  std::int64_t max_game_turns = 10'000'000;

  // Called often, and only on the calling thread. It may throw to abandon the run.
  std::function<void(std::int64_t games_played)> on_progress{};

  // Who chooses for each seat, with power-ups: one for each player, or none for medium bots all round.
  std::vector<BotLevel> bots{};

  // The seats take turns at starting a game, so that none has an advantage. Otherwise seat 0 starts every one.
  bool alternate = false;
};

struct Interval {
  double low = 0;
  double high = 0;

  bool operator==(const Interval&) const = default;
};

// Where the true figures of a simulated table lie.
struct TableIntervals {
  double confidence = 0.95;
  std::vector<Interval> win_probability{};
  Interval mean_rounds{};
  Interval mean_total_turns{};

  bool operator==(const TableIntervals&) const = default;
};

struct Simulation {
  std::int64_t games = 0;
  TableOdds table{};
  TableIntervals intervals{};

  bool operator==(const Simulation&) const = default;
};

// Plays games until their first finisher. Throws InvalidInput if check_playable() does, if an option is out of range,
// or if a game goes on for too long.
Simulation simulate(const Board& board, const RuleSet& rules, const SimulationOptions& options = {});

}  // namespace serpentine
