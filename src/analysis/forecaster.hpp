#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <serpentine/rules/game_state.hpp>

namespace serpentine {

// Everyone's chance of winning from any position, for one board and rule set. Making one takes from milliseconds to
// about two seconds; asking it takes microseconds. It never changes, and copies share their contents, also between
// threads.
class Forecaster {
 public:
  // Throws InvalidInput if check_playable() does.
  Forecaster(const Board& board, const RuleSet& rules);

  // There is no move, which would leave a forecaster without contents.
  Forecaster(const Forecaster&) = default;
  Forecaster& operator=(const Forecaster&) = default;

  const Board& board() const;
  const RuleSet& rules() const;

  // To six digits. Chances are estimates with power-ups, where everyone is taken to choose well, under `bump`, and on
  // the largest and slowest boards.
  bool is_exact() const;

  // For those who keep many.
  std::size_t bytes() const;

  // By seat, of ranking first. The game must be one on this board with these rules.
  std::vector<double> chances(const GameState& game) const;

  struct Contents;
  const Contents& contents() const { return *contents_; }

 private:
  std::shared_ptr<const Contents> contents_;
};

}  // namespace serpentine
