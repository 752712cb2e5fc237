#pragma once

#include <map>

#include <serpentine/services/games/game_cache.hpp>
#include <serpentine/services/tournaments/tournament_cache.hpp>

namespace serpentine::services {

// Reads each log that any node has set aside, so that no node plays on from memory, and again now and then, so that one
// which the operator has mended comes back.
class DamageWatch {
 public:
  static constexpr Millis kPollInterval = std::chrono::seconds{2};
  static constexpr Millis kRereadInterval = std::chrono::minutes{1};

  DamageWatch(Context& context, GameCache& games, TournamentCache& tournaments)
      : context_(context), games_(games), tournaments_(tournaments) {}

  Task<> poll();

 private:
  Task<> reread_game(GameId id);
  Task<> reread_tournament(TournamentId id);
  Task<> bring_back(store::Append append, store::Listing listing);

  Context& context_;
  GameCache& games_;
  TournamentCache& tournaments_;
  std::map<store::LogId, Millis> read_at_;
};

}  // namespace serpentine::services
