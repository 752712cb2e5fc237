#pragma once

#include <set>

#include <serpentine/services/games/game_cache.hpp>
#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/services/tournaments/tournament_cache.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::services {

// Brings this node into line with what any node, or an operator, has changed in the database: bans, ended sessions,
// names and the word filter. Asking the database rather than waiting for a message means that nothing can be missed.
class UserChanges {
 public:
  static constexpr Millis kPollInterval{1000};

  UserChanges(Context& context, GameCache& cache, TournamentCache& tournaments, UserSockets& user_sockets,
              QuickPlay& quick_play)
      : context_(context),
        cache_(cache),
        tournaments_(tournaments),
        user_sockets_(user_sockets),
        quick_play_(quick_play) {}

  Task<> poll();

 private:
  Task<> learn_bans();
  Task<> act_on(const UserId& user);

  Context& context_;
  GameCache& cache_;
  TournamentCache& tournaments_;
  UserSockets& user_sockets_;
  QuickPlay& quick_play_;
  std::optional<Time> read_up_to_;
  std::set<store::users::Change> handled_;
  bool knows_bans_ = false;
};

}  // namespace serpentine::services
