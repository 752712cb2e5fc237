#pragma once

#include <optional>
#include <vector>

#include <serpentine/base/refusal.hpp>
#include <serpentine/fairness/server_seed.hpp>
#include <serpentine/table/commands.hpp>
#include <serpentine/table/pace.hpp>
#include <serpentine/table/state.hpp>

namespace serpentine::table {

// Time and chance are inputs, so that deciding is pure.
struct World {
  Time now;
  const Pace& pace;
  const ServerSeed& seed;
  const Forecaster* forecaster = nullptr;  // Without one, a hard bot chooses as a medium one does.
  Time serving_since;                      // The end of the last outage.
};

struct Decision {
  std::vector<Event> events;
  State state;  // After the events.
};

// All that it takes to create a game.
struct Opening {
  GameId id;
  Settings settings;
  std::vector<Seated> seats;  // The first is the host's, unless the game is a tournament's.
  ServerSeed seed = ServerSeed::random();
};

// A new room, holding the given seats.
Decision open_room(const Created& created, const std::vector<Seated>& seats, Time now);

Refusable<Decision> decide(const State& state, const Command& command, const World& world);

// When a Tick will next have something to do. Every unfinished game has such a time.
std::optional<Time> next_tick(const State& state, const Pace& pace);

}  // namespace serpentine::table
