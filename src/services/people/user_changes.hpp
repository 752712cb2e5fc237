#pragma once

#include <set>

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/services/tournaments/tournament_commands.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::services {

// Brings this node into line with what any node, or an operator, has changed in the database: bans, ended sessions,
// names and the word filter. Asking the database rather than waiting for a message means that nothing can be missed.
class UserChanges {
 public:
  static constexpr Millis kPollInterval{1000};

  UserChanges(Context& context, Games& games, TournamentCommands& tournaments, UserSockets& user_sockets,
              QuickPlay& quick_play)
      : context_(context),
        games_(games),
        tournaments_(tournaments),
        user_sockets_(user_sockets),
        quick_play_(quick_play) {}

  Task<> poll();

 private:
  Task<> learn_bans();
  Task<> act_on(const UserId& user);

  Context& context_;
  Games& games_;
  TournamentCommands& tournaments_;
  UserSockets& user_sockets_;
  QuickPlay& quick_play_;
  std::optional<Time> read_up_to_;
  std::optional<std::string> filter_edition_;
  std::set<store::users::Change> handled_;
  ChangedUsers changed_;  // Until the games and tournaments have been brought into line.
  bool knows_bans_ = false;
};

}  // namespace serpentine::services
