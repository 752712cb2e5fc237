#pragma once

#include <set>

#include <serpentine/services/game_cache.hpp>
#include <serpentine/services/quick_play.hpp>
#include <serpentine/services/switchboard.hpp>
#include <serpentine/services/tournament_cache.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::services {

// Brings this node into line with what any node, or an operator, has changed in the database: bans, ended sessions,
// names and the word filter. Asking the database rather than waiting for a message means that nothing can be missed.
class Newsdesk {
 public:
  static constexpr Millis kPollInterval{1000};

  Newsdesk(Context& context, GameCache& cache, TournamentCache& tournaments, Switchboard& switchboard,
           QuickPlay& quick_play)
      : context_(context),
        cache_(cache),
        tournaments_(tournaments),
        switchboard_(switchboard),
        quick_play_(quick_play) {}

  Task<> poll();

 private:
  Task<> learn_bans();
  Task<> act_on(const UserId& user);

  Context& context_;
  GameCache& cache_;
  TournamentCache& tournaments_;
  Switchboard& switchboard_;
  QuickPlay& quick_play_;
  std::optional<Time> read_up_to_;
  std::set<store::users::Change> handled_;
  bool knows_bans_ = false;
};

}  // namespace serpentine::services
