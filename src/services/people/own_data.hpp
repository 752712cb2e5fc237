#pragma once

#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/services/people/chat.hpp>
#include <serpentine/services/people/credentials.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/services/tournaments/tournament_commands.hpp>
#include <serpentine/store/sql/board_shelf.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/past_games.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::services {

// What is kept about a user, beside their friends and dice, which have calls of their own.
struct Dossier {
  Time since;
  std::vector<store::ratings::Change> rating_changes;
  std::vector<store::past_games::Game> games;
  std::vector<store::SavedBoard> boards;
  std::vector<ChatMessage> messages;
  std::vector<store::moderation::Report> reports;
  std::vector<store::tournaments::Involvement> tournaments;
  std::vector<User> guests;  // Who were brought into the account.
};

// Exporting and deleting one's own data.
class OwnData {
 public:
  static constexpr int kMaxGamesExported = 50'000;

  OwnData(Context& context, Games& games, Credentials& credentials, Chat& chat, QuickPlay& quick_play, Friends& friends,
          TournamentCommands& tournaments)
      : context_(context),
        games_(games),
        credentials_(credentials),
        chat_(chat),
        quick_play_(quick_play),
        friends_(friends),
        tournaments_(tournaments) {}

  Task<Dossier> gather(UserId user);
  Task<Refusable<void>> erase(User user, std::string password);

 private:
  Context& context_;
  Games& games_;
  Credentials& credentials_;
  Chat& chat_;
  QuickPlay& quick_play_;
  Friends& friends_;
  TournamentCommands& tournaments_;
};

}  // namespace serpentine::services
