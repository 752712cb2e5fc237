#pragma once

#include <map>

#include <serpentine/tournament/views.hpp>

// The parts of a tournament that can be asked for, or followed, by themselves.
namespace serpentine::tournament {

// The enumerators' names are those that clients send.
BOOST_DEFINE_ENUM_CLASS(PageKind, overview, you, standings, round)

constexpr int kMaxRowsOnPage = 256;

// Everyone who follows the same page is sent the same text.
struct Page {
  PageKind kind = PageKind::overview;
  UserId viewer;  // Only for `you`.
  int round = 0;
  int from = 0;  // These two are for the standings and for a round's tables.
  int count = 0;

  auto operator<=>(const Page&) const = default;
};

// By seat, for games that have no result yet.
using Positions = std::map<GameId, std::vector<int>>;

// What has to be looked up before these pages can be shown.
std::vector<UserId> unnamed_on(const View& view, const std::set<Page>& pages);
std::vector<GameId> live_games_on(const State& state, const std::set<Page>& pages);

// Null for a round that has not been paired, and for the standing of someone who has not entered.
boost::json::value page_json(const View& view, const Page& page, const Positions& positions);

// The socket's message, around a page's JSON text.
std::string page_message(const TournamentId& id, const Page& page, Time now, std::string_view text);

}  // namespace serpentine::tournament
