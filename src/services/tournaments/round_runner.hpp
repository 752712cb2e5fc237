#pragma once

#include <serpentine/services/games/game_commands.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/services/tournaments/tournament_cache.hpp>
#include <serpentine/tournament/fixtures.hpp>

namespace serpentine::services {

// Runs tournaments. It holds a round's games against the tournament's log and makes up the difference, so any node can
// take over at any point, and nothing is harmed by being done twice.
class RoundRunner {
 public:
  RoundRunner(Context& context, TournamentCache& tournaments, GameCache& games, GameCommands& game_commands,
              UserSockets& user_sockets)
      : context_(context),
        tournaments_(tournaments),
        games_(games),
        commands_(game_commands),
        user_sockets_(user_sockets) {}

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
  GameCommands& commands_;
  UserSockets& user_sockets_;
};

}  // namespace serpentine::services
