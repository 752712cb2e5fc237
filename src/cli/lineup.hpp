#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <serpentine/analysis/bots.hpp>

namespace serpentine {

// "hard,easy".
std::vector<BotLevel> parse_bots(std::string_view list);

// Who plays a game in the terminal: the people, and then the bots.
class Lineup {
 public:
  // Both lists have commas between their parts.
  Lineup(const std::optional<std::string>& people, const std::optional<std::string>& bots);

  const std::vector<std::string>& names() const { return names_; }
  int size() const { return static_cast<int>(names_.size()); }
  bool is_bot(int seat) const { return seat >= people_; }

  // For a bot's throw. The board and rules must be the same every time.
  Choice choose(const Board& board, const RuleSet& rules, const GameState& game, const Offer& offer,
                std::uint64_t seed);

 private:
  void add_name(std::string name);

  std::vector<std::string> names_;
  int people_ = 0;
  std::vector<BotLevel> bots_;
  std::optional<Forecaster> forecaster_;
};

}  // namespace serpentine
