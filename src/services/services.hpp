#pragma once

#include <serpentine/services/boards/analysis_queue.hpp>
#include <serpentine/services/boards/saved_boards.hpp>
#include <serpentine/services/games/dice_auditor.hpp>
#include <serpentine/services/games/game_followers.hpp>
#include <serpentine/services/games/game_hooks.hpp>
#include <serpentine/services/games/public_games.hpp>
#include <serpentine/services/games/records.hpp>
#include <serpentine/services/games/reviews.hpp>
#include <serpentine/services/games/rooms.hpp>
#include <serpentine/services/logs/log_chores.hpp>
#include <serpentine/services/people/agendas.hpp>
#include <serpentine/services/people/chat.hpp>
#include <serpentine/services/people/guest_merger.hpp>
#include <serpentine/services/people/own_data.hpp>
#include <serpentine/services/people/profiles.hpp>
#include <serpentine/services/people/reports.hpp>
#include <serpentine/services/people/sessions.hpp>
#include <serpentine/services/people/user_changes.hpp>
#include <serpentine/services/tournaments/tournament_hooks.hpp>
#include <serpentine/services/tournaments/tournament_views.hpp>

namespace serpentine::services {

// One node, less its sockets. All the wiring is here: a service uses only those above it.
class Services final : store::Notifications::Listener {
 public:
  Services(Scheduler& scheduler, store::Backend& backend, Config config);
  ~Services() override;

  // Starts the background work. The back end must be open.
  Task<> start();

  // Returns when the background work has ended.
  Task<> stop();

  // Whether the store is answering.
  bool ready() const;

  Context context;
  UserSockets user_sockets{context};

  AnalysisQueue analysis_queue{context};
  Forecasts forecasts{context, analysis_queue};
  SavedBoards saved_boards{context};

  GameHooks game_hooks{context, forecasts, user_sockets};
  Games games{context, game_hooks};
  GameCreator game_creator{context, games, user_sockets};
  GameCommands game_commands{context, games};
  GameFollowers game_followers{context, games, forecasts};
  PublicGames public_games{context, games};
  Records records{context};
  Reviews reviews{context, games, forecasts, analysis_queue};
  DiceAuditor dice_auditor{context, games};

  RoundRunner round_runner{context, games, game_creator};
  TournamentHooks tournament_hooks{context, round_runner};
  Tournaments tournaments{context, tournament_hooks};
  TournamentCommands tournament_commands{context, tournaments, round_runner};
  TournamentViews tournament_views{context, tournaments, games};

  Matchmaker matchmaker{context, game_creator, user_sockets};
  QuickPlay quick_play{context, user_sockets, matchmaker};
  Rooms rooms{context, games, game_commands, game_creator, quick_play};

  Sessions sessions{context};
  Credentials credentials{context};
  Profiles profiles{context};
  Friends friends{context, games, user_sockets, quick_play};
  Chat chat{context, games, user_sockets};
  Agendas agendas{context, games, quick_play};
  Reports reports{context, games};
  OwnData own_data{context, games, credentials, quick_play, friends, tournament_commands};
  GuestMerger guest_merger{context, sessions, quick_play, tournament_commands, friends};

 private:
  void on_appended(store::Appended appended) override;
  void on_notice(const store::LogId& id, const std::string& notice) override;
  void on_resubscribed() override { user_sockets.make_up_for_lost_messages(); }
  Task<> repeat(Millis interval, std::function<Task<>()> chore);

  LogChores log_chores_{context, {&games, &tournaments}};
  UserChanges user_changes_{context, games, tournament_commands, user_sockets, quick_play};
};

}  // namespace serpentine::services
