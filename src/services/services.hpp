#pragma once

#include <serpentine/services/boards/analysis_queue.hpp>
#include <serpentine/services/boards/saved_boards.hpp>
#include <serpentine/services/games/dice_auditor.hpp>
#include <serpentine/services/games/game_followers.hpp>
#include <serpentine/services/games/public_games.hpp>
#include <serpentine/services/games/records.hpp>
#include <serpentine/services/games/reviews.hpp>
#include <serpentine/services/games/rooms.hpp>
#include <serpentine/services/logs/archiver.hpp>
#include <serpentine/services/logs/damage_watch.hpp>
#include <serpentine/services/logs/deadlines.hpp>
#include <serpentine/services/people/guest_merger.hpp>
#include <serpentine/services/people/own_data.hpp>
#include <serpentine/services/people/profiles.hpp>
#include <serpentine/services/people/reports.hpp>
#include <serpentine/services/people/sessions.hpp>
#include <serpentine/services/people/user_changes.hpp>
#include <serpentine/services/tournaments/tournament_pages.hpp>

namespace serpentine::services {

// One node, less its sockets.
class Services {
 public:
  Services(Scheduler& scheduler, store::Backend& backend, Config config) : context{scheduler, backend, config} {}

  // Starts the background work. The back end must be open.
  Task<> start();

  // Returns when the background work has ended.
  Task<> stop();

  // Whether the store is answering.
  bool ready() const;

  Context context;
  Uptime uptime;
  GameReader reader{context};
  GameCache cache{context, reader};
  AnalysisQueue analysis_queue{context};
  Forecasts forecasts{context, analysis_queue};
  LiveChances live_chances{cache, forecasts};
  GameCommands game_commands{context, cache, reader, uptime, forecasts};
  UserSockets user_sockets{context};
  GameFollowers game_followers{context, cache, game_commands, live_chances, user_sockets};
  Rooms rooms{context, cache, game_commands};
  Records records{context, reader};
  Reviews reviews{cache, reader, forecasts, analysis_queue};
  Sessions sessions{context};
  DiceAuditor dice_auditor{context, cache};
  SavedBoards saved_boards{context};
  Credentials credentials{context};
  Matchmaker matchmaker{context, cache, user_sockets};
  QuickPlay quick_play{context, user_sockets, matchmaker};
  Friends friends{context, cache, user_sockets, quick_play};
  Chat chat{context, cache, user_sockets};
  Reports reports{context, cache};
  Profiles profiles{context};
  PublicGames public_games{context, cache};
  TournamentCache tournament_cache{context, uptime};
  RoundRunner round_runner{context, tournament_cache, cache, game_commands, user_sockets};
  Tournaments tournaments{context, tournament_cache, round_runner};
  TournamentPages tournament_pages{context, cache};
  OwnData own_data{context, cache, credentials, chat, quick_play, friends, tournaments};
  GuestMerger guest_merger{context, sessions, quick_play, tournaments, user_sockets};

 private:
  Task<> repeat(Millis interval, std::function<Task<>()> chore);

  Deadlines deadlines_{context, cache, game_commands, round_runner, uptime};
  Archiver archiver_{context};
  DamageWatch damage_watch_{context, cache, tournament_cache};
  UserChanges user_changes_{context, cache, tournament_cache, user_sockets, quick_play};
};

}  // namespace serpentine::services
