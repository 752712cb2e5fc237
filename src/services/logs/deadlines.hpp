#pragma once

#include <optional>
#include <set>

#include <serpentine/services/tournaments/round_runner.hpp>

namespace serpentine::services {

// Has games and tournaments reviewed when their deadlines come. Every node does so; the version check makes each thing
// happen once.
class Deadlines {
 public:
  static constexpr Millis kPollInterval{50};
  static constexpr int kMaxReviewsAtOnce = 500;

  // On a slow store a claim lapses during its review, and more reviews would queue up ahead of the players' rolls.
  static constexpr std::size_t kMaxReviewsOfOneLog = 2;

  Deadlines(Context& context, GameCache& cache, GameCommands& game_commands, RoundRunner& round_runner, Uptime& uptime)
      : context_(context), cache_(cache), commands_(game_commands), round_runner_(round_runner), uptime_(uptime) {}

  Task<> poll();

 private:
  void report_clock_step(Time now);
  Task<> review(store::LogId id);

  Context& context_;
  GameCache& cache_;
  GameCommands& commands_;
  RoundRunner& round_runner_;
  Uptime& uptime_;
  std::multiset<store::LogId> reviewing_;
  std::optional<Time> clock_origin_;
};

}  // namespace serpentine::services
