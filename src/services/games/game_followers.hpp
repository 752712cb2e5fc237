#pragma once

#include <serpentine/services/games/live_chances.hpp>

namespace serpentine::services {

// Lets sockets follow games.
class GameFollowers {
 public:
  GameFollowers(Context& context, Games& games, Forecasts& forecasts)
      : context_(context), games_(games), forecasts_(forecasts) {}

  // Sends a snapshot, and from then on every event. Harmless twice. Gives the snapshot's size.
  Task<Refusable<std::size_t>> watch(GameId id, Follower& follower, bool with_chances);
  void unwatch(const GameId& id, Follower& follower);

  // The last version that the game's followers were told of.
  Version announced_version(const GameId& id) const;

  // The turn's deadline, if a slow store has put it back from the one that the log gives.
  std::optional<Time> postponed_deadline(const GameId& id) const;

  // Takes what encode(Notice) gave.
  void deliver(const GameId& id, const std::string& notice);

 private:
  Context& context_;
  Games& games_;
  Forecasts& forecasts_;
};

}  // namespace serpentine::services
