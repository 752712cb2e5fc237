#pragma once

#include <vector>

#include <serpentine/analysis/effort.hpp>
#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>

// The quick figures, computed exactly. Each function throws InvalidInput if check_playable() does, if the game
// practically never ends, or if the answer takes more work than `effort` allows.
namespace serpentine {

// One token alone, which spends no item.
struct SoloOdds {
  double mean_turns = 0;
  double mean_rounds = 0;  // Skipped ones included.
};

// Several players, from seat 0's first throw until one of them finishes.
struct TableOdds {
  int players = 0;
  std::vector<double> win_probability{};  // By seat.
  double mean_rounds = 0;                 // The winner's, skipped ones included.
  double mean_total_turns = 0;            // Everyone's throws.

  bool operator==(const TableOdds&) const = default;
};

SoloOdds solo_odds(const Board& board, const RuleSet& rules, Effort effort = Effort::thorough);

// Whether players get in each other's way, as under `bump`. Such a table can only be simulated.
bool players_interact(const RuleSet& rules, int players);

// Also throws if players_interact(), or the rules have power-ups.
TableOdds table_odds(const Board& board, const RuleSet& rules, int players, Effort effort = Effort::thorough);

}  // namespace serpentine
