#pragma once

#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/services/people/chat.hpp>
#include <serpentine/services/people/credentials.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/services/tournaments/tournament_commands.hpp>
#include <serpentine/store/dossier.hpp>

namespace serpentine::services {

// Exporting and deleting one's own data.
class OwnData {
 public:
  OwnData(Context& context, Games& games, Credentials& credentials, QuickPlay& quick_play, Friends& friends,
          TournamentCommands& tournaments)
      : context_(context),
        games_(games),
        credentials_(credentials),
        quick_play_(quick_play),
        friends_(friends),
        tournaments_(tournaments) {}

  Task<store::Dossier> gather(UserId user);
  Task<Refusable<void>> erase(User user, std::string password);

 private:
  Context& context_;
  Games& games_;
  Credentials& credentials_;
  QuickPlay& quick_play_;
  Friends& friends_;
  TournamentCommands& tournaments_;
};

}  // namespace serpentine::services
