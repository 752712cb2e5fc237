#pragma once

#include <serpentine/services/archiver.hpp>
#include <serpentine/services/audience.hpp>
#include <serpentine/services/damage_watch.hpp>
#include <serpentine/services/dice_auditor.hpp>
#include <serpentine/services/guest_merger.hpp>
#include <serpentine/services/newsdesk.hpp>
#include <serpentine/services/own_data.hpp>
#include <serpentine/services/profiles.hpp>
#include <serpentine/services/records.hpp>
#include <serpentine/services/reports.hpp>
#include <serpentine/services/reviews.hpp>
#include <serpentine/services/rooms.hpp>
#include <serpentine/services/saved_boards.hpp>
#include <serpentine/services/sessions.hpp>
#include <serpentine/services/showcase.hpp>
#include <serpentine/services/timekeeper.hpp>
#include <serpentine/services/tournament_pages.hpp>
#include <serpentine/services/workshop.hpp>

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
  Workshop workshop{context};
  Forecasts forecasts{context, workshop};
  Commentator commentator{cache, forecasts};
  Referee referee{context, cache, reader, uptime, forecasts};
  Switchboard switchboard{context};
  Audience audience{context, cache, referee, commentator, switchboard};
  Rooms rooms{context, cache, referee};
  Records records{context, reader};
  Reviews reviews{cache, reader, forecasts, workshop};
  Sessions sessions{context};
  DiceAuditor dice_auditor{context, cache};
  SavedBoards saved_boards{context};
  Credentials credentials{context};
  Matchmaker matchmaker{context, cache, switchboard};
  QuickPlay quick_play{context, switchboard, matchmaker};
  Friends friends{context, cache, switchboard, quick_play};
  Chat chat{context, cache, switchboard};
  Reports reports{context, cache};
  Profiles profiles{context};
  Showcase showcase{context, cache};
  TournamentCache tournament_cache{context, uptime};
  Director director{context, tournament_cache, cache, referee, switchboard};
  Tournaments tournaments{context, tournament_cache, director};
  TournamentPages tournament_pages{context, cache};
  OwnData own_data{context, cache, credentials, chat, quick_play, friends, tournaments};
  GuestMerger guest_merger{context, sessions, quick_play, tournaments, switchboard};

 private:
  Task<> repeat(Millis interval, std::function<Task<>()> chore);

  Timekeeper timekeeper_{context, cache, referee, director, uptime};
  Archiver archiver_{context};
  DamageWatch damage_watch_{context, cache, tournament_cache};
  Newsdesk newsdesk_{context, cache, tournament_cache, switchboard, quick_play};
};

}  // namespace serpentine::services
