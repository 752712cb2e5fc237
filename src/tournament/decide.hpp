#pragma once

#include <serpentine/base/refusal.hpp>
#include <serpentine/tournament/commands.hpp>
#include <serpentine/tournament/state.hpp>

namespace serpentine::tournament {

// How often a round's games are looked at.
constexpr Millis kRoundPollInterval{500};
constexpr Millis kPausedPollInterval{3000};

constexpr Millis kWaitForSecondEntrant = std::chrono::minutes{10};
constexpr Millis kMaxPause = std::chrono::days{7};

struct World {
  Time now;
  std::string_view secret;  // The lot and the games' ids follow from it, so that deciding twice gives the same.
  Time serving_since;       // The end of the last outage.
};

// No events means that there was nothing to do.
using Decision = Refusable<std::vector<Happening>>;

Decision decide(const State& state, const Command& command, const World& world);

// With no users if none of the banned is left in the tournament.
Expel expulsion_due(const State& state, const std::set<UserId>& banned);

bool is_due_to_start(const State& state, Time now);

// When there may next be something to do.
Time next_tick(const State& state, const World& world);

}  // namespace serpentine::tournament
