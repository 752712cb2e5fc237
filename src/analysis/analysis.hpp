#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <serpentine/analysis/odds.hpp>
#include <serpentine/analysis/simulation.hpp>

namespace serpentine {

struct AnalysisOptions {
  int players = 4;
  Effort effort = Effort::thorough;

  // Each jump's worth takes an analysis of its own, so a large board normally gets it only for the most used jumps.
  // This lifts that limit, unless the effort is interactive.
  bool every_jump = false;
};

// The first turn by which `percent` of all games are over.
struct Percentile {
  int percent = 0;
  std::int64_t turns = 0;
};

// How long a solo game lasts.
struct LengthDistribution {
  std::int64_t median_turns = 0;
  std::int64_t mode_turns = 0;  // The shortest, if several lengths are the likeliest.
  std::vector<Percentile> percentiles{};
  std::int64_t bin_turns = 1;
  std::vector<double> chances{};  // Of 1..bin_turns turns, then of the next bin_turns, and so on.
  double tail = 0;                // The chance of any longer game.
};

struct PlannedTurn {
  std::vector<int> faces{};
  int to = 0;
};

struct SoloAnalysis {
  double mean_turns = 0;
  double stddev_turns = 0;
  double mean_rounds = 0;
  std::vector<PlannedTurn> shortest_game{};
  std::optional<LengthDistribution> lengths{};
};

struct JumpAnalysis {
  Jump jump{};
  double mean_uses = 0;  // In one solo game.

  // The solo mean with the jump minus that without it. A portal is taken away whole.
  std::optional<double> turns_added{};
};

// What it is worth to start with this item rather than with none.
struct ItemWorth {
  std::string item{};
  double rounds_saved = 0;
  double win_probability = 0;  // Against one player who starts with none, each going first half the time.
};

// For a player whose every choice leaves the fewest rounds on average.
struct PowerUpAnalysis {
  double mean_rounds = 0;  // Alone.
  std::vector<ItemWorth> items{};
};

// A part that is missing has a note that says why. All but the table and the power-ups is always exact, and is for a
// token that spends no item.
struct Analysis {
  SoloAnalysis solo{};
  std::optional<TableOdds> table{};
  std::optional<Simulation> simulation{};  // Where the table came from, unless it is exact.

  // By cell, from 0: how often one token lands there or is carried there by a jump, on average.
  std::vector<double> visits{};

  std::vector<JumpAnalysis> jumps{};  // In the order of Board::jumps().
  std::vector<std::string> notes{};   // Sentences for people.
  std::optional<PowerUpAnalysis> power_ups{};
};

// Throws InvalidInput where solo_odds() does, or if there cannot be that many players. An interactive analysis stays on
// the calling thread; a thorough one of a large board uses a second.
Analysis analyze(const Board& board, const RuleSet& rules, const AnalysisOptions& options = {});

}  // namespace serpentine
