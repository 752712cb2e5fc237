#pragma once

#include <serpentine/services/games/game_creator.hpp>
#include <serpentine/services/tournaments/tournament_log.hpp>

namespace serpentine::services {

// Runs tournaments. It holds a round's games against the tournament's log and makes up the difference, so any node can
// take over at any point, and nothing is harmed by being done twice.
class RoundRunner {
 public:
  RoundRunner(Context& context, Games& games, GameCreator& creator)
      : context_(context), games_(games), creator_(creator) {}

  // Does all that is due.
  Task<> run(LiveTournament& copy);

  Task<Refusable<bool>> start(LiveTournament& copy, UserId by);

 private:
  // What one table needs. It holds copies, since the tournament can change meanwhile.
  struct Errand {
    GameId game;
    std::optional<table::Opening> opening;  // For a game that is not live: it is archived, or yet to be made.
    std::optional<table::Direct> orders;
  };

  Task<Refusable<void>> refresh_and_expel(LiveTournament& copy);
  Task<> tend_round(LiveTournament& copy);
  std::vector<Errand> errands_for(const LiveTournament& copy, const std::set<GameId>& not_live) const;
  Task<> carry_out(const Errand& errand, tournament::Report& report);

  Context& context_;
  Games& games_;
  GameCreator& creator_;
};

// The games of the round under way that have no result, and no log in the live store either.
Task<std::set<GameId>> games_not_live(Context& context, const tournament::State& state);

}  // namespace serpentine::services
