#pragma once

#include <serpentine/services/referee.hpp>
#include <serpentine/services/switchboard.hpp>
#include <serpentine/services/tournament_cache.hpp>
#include <serpentine/tournament/fixtures.hpp>

namespace serpentine::services {

// Runs tournaments. It holds a round's games against the tournament's log and makes up the difference, so any node can
// take over at any point, and nothing is harmed by being done twice.
class Director {
 public:
  Director(Context& context, TournamentCache& tournaments, GameCache& games, Referee& referee, Switchboard& switchboard)
      : context_(context), tournaments_(tournaments), games_(games), referee_(referee), switchboard_(switchboard) {}

  Task<> meet_deadline(TournamentId id);

  // Does all that is due.
  Task<> direct(TournamentHandle copy);

  // Returns once the games of the round under way exist, so that nobody is shown a link to nothing.
  Task<> make_games(TournamentHandle copy);

  Task<Refusable<bool>> start(TournamentHandle copy, UserId by);

 private:
  // What one table needs. It holds copies, since the tournament can change meanwhile.
  struct Errand {
    GameId game;
    std::optional<tournament::Opening> opening;  // For a game that is not live: it is archived, or yet to be made.
    std::optional<table::Direct> orders;
  };

  Task<> tend_round(const TournamentHandle& copy);
  std::vector<Errand> errands_for(const LiveTournament& copy, const std::vector<int>& tables,
                                  const store::Heads& heads) const;
  Task<> run(const Errand& errand, tournament::Report& report);
  Task<> open_game(const tournament::Opening& opening, bool announce);

  Context& context_;
  TournamentCache& tournaments_;
  GameCache& games_;
  Referee& referee_;
  Switchboard& switchboard_;
};

}  // namespace serpentine::services
