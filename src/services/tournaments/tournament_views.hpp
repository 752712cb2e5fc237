#pragma once

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/tournaments/tournament_log.hpp>

namespace serpentine::services {

// Shows tournaments, in replies and to the sockets that follow them. It reads only the names and games that each page
// needs, and changes nothing.
class TournamentViews {
 public:
  static constexpr Millis kPushInterval{500};

  TournamentViews(Context& context, Tournaments& tournaments, Games& games)
      : context_(context), tournaments_(tournaments), games_(games) {}

  // As JSON text.
  Task<std::string> whole(TournamentHandle copy, UserId viewer, bool brief);

  Task<boost::json::array> list(std::vector<TournamentHandle> copies, UserId viewer);
  Task<boost::json::value> page(TournamentHandle copy, tournament::Page page);
  Task<std::string> csv(TournamentHandle copy);

  // Sends the page, and again whenever it changes. Harmless twice.
  Task<Refusable<void>> watch(TournamentId id, Follower& follower, tournament::Page page);
  void unwatch(const TournamentId& id, const Follower& follower, const tournament::Page& page);

  Task<> push_all();

 private:
  tournament::View view_of(LiveTournament& copy) const;
  Task<> wait_for_games(LiveTournament& copy);
  Task<> prepare(LiveTournament& copy, const std::set<tournament::Page>& pages);
  Task<> learn_names(LiveTournament& copy, const std::set<tournament::Page>& pages);
  Task<> learn_positions(LiveTournament& copy, GameId game);
  Task<> send_first(LiveTournament& copy, tournament::Page page, const Follower* follower);
  Task<> push(LiveTournament& copy);
  void send_pages(LiveTournament& copy, const std::set<tournament::Page>& pages, const Follower* only = nullptr);

  Context& context_;
  Tournaments& tournaments_;
  Games& games_;
};

}  // namespace serpentine::services
