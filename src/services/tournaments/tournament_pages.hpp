#pragma once

#include <serpentine/services/games/game_cache.hpp>
#include <serpentine/services/tournaments/tournament_cache.hpp>

namespace serpentine::services {

struct Span {
  int from = 0;
  int count = 0;
};

// Shows tournaments, reading only the names and games that each answer needs.
class TournamentPages {
 public:
  static constexpr Millis kPositionsLife = std::chrono::seconds{1};

  TournamentPages(Context& context, GameCache& games) : context_(context), games_(games) {}

  // As JSON text.
  Task<std::string> tournament(TournamentHandle copy, UserId viewer, bool brief);

  Task<boost::json::array> list(std::vector<TournamentHandle> copies, UserId viewer);
  Task<boost::json::object> standings(TournamentHandle copy, Span span);
  Task<Refusable<boost::json::object>> round(TournamentHandle copy, int number, Span span);
  Task<std::string> csv(TournamentHandle copy);

 private:
  Task<> learn_names(LiveTournament& copy, std::vector<tournament::EntrantId> ids);
  Task<> learn_overview_names(LiveTournament& copy, const UserId& viewer);
  Task<> learn_positions(LiveTournament& copy, GameId game);

  Context& context_;
  GameCache& games_;
};

}  // namespace serpentine::services
