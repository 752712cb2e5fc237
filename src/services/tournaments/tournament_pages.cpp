#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/async/at_once.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/services/outage.hpp>
#include <serpentine/services/tournaments/tournament_pages.hpp>
#include <serpentine/tournament/results_csv.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kGamesReadAtOnce = 16;
constexpr Span kEverything{0, tournament::kMaxEntrants};

// Good only until the next co_await.
tournament::View view_of(LiveTournament& copy) {
  if (!copy.state) {
    throw Unavailable("the store changed while a tournament was being read");
  }
  if (!copy.ranking) {
    copy.ranking = tournament::rank(*copy.state, copy.banned);
  }
  return {*copy.state, *copy.ranking, copy.names};
}

int end_of(Span span, std::size_t total) {
  return std::min(span.from + span.count, static_cast<int>(total));
}

std::vector<tournament::EntrantId> ranked_ids(const tournament::View& view, Span span) {
  std::vector<tournament::EntrantId> ids;
  for (int index = span.from; index < end_of(span, view.ranking.standings.size()); ++index) {
    ids.push_back(view.state.entrants[view.ranking.standings[index].entrant].id);
  }
  return ids;
}

boost::json::array standings_json(const tournament::View& view, Span span) {
  boost::json::array standings;
  for (int index = span.from; index < end_of(span, view.ranking.standings.size()); ++index) {
    standings.push_back(tournament::standing_json(view, index + 1));
  }
  return standings;
}

std::vector<tournament::EntrantId> unnamed(const LiveTournament& copy, std::vector<tournament::EntrantId> ids) {
  std::erase_if(ids, [&](const tournament::EntrantId& id) { return !is_user_id(id) || copy.names.contains(id); });
  return ids;
}

const tournament::Round* round_numbered(const tournament::State& state, int number) {
  return number >= 1 && number <= state.round() ? &state.rounds[number - 1] : nullptr;
}

}  // namespace

// A page is better shown with stand-in names than not at all, so callers go on despite an outage.
Task<> TournamentPages::learn_names(LiveTournament& copy, std::vector<tournament::EntrantId> ids) {
  ids = unnamed(copy, std::move(ids));
  if (ids.empty()) {
    co_return;
  }
  const bool is_public = copy.state->settings.is_public;
  for (const User& user : co_await context_.backend.accounts().find_users(std::move(ids))) {
    const std::string name = is_public ? context_.name_filter.for_strangers(user).name : user.name;
    copy.names[user.id] = copy.banned.contains(user.id) ? "Removed player" : name;
  }
  copy.standings_text.clear();
}

Task<> TournamentPages::learn_overview_names(LiveTournament& copy, const UserId& viewer) {
  const tournament::View view = view_of(copy);
  std::vector<tournament::EntrantId> ids = ranked_ids(view, {0, tournament::kPodiumPlaces});
  ids.push_back(view.state.organiser);
  if (view.state.entrant(viewer) != nullptr) {
    ids.push_back(viewer);
  }
  co_await despite_outage(learn_names(copy, std::move(ids)));
}

Task<> TournamentPages::learn_positions(LiveTournament& copy, GameId game) {
  if (is_within(kPositionsLife, copy.positions[game].first, context_.now())) {
    co_return;
  }
  const auto found = co_await games_.current(game);
  copy.positions[game] = {context_.now(), found ? (*found)->state->positions : std::vector<int>()};
}

Task<std::string> TournamentPages::tournament(TournamentHandle copy, UserId viewer, bool brief) {
  co_await learn_overview_names(*copy, viewer);
  if (!brief) {
    co_await despite_outage(learn_names(*copy, ranked_ids(view_of(*copy), kEverything)));
  }
  const tournament::View view = view_of(*copy);
  boost::json::object object = tournament::overview_json(view, viewer, context_.now());
  object["board"] = to_json(view.state.settings.board);
  object["rules"] = to_json(view.state.settings.rules);
  object["rounds"] = tournament::rounds_json(view.state, !brief);
  std::string text = boost::json::serialize(object);
  if (!brief) {
    if (copy->standings_text.empty()) {
      copy->standings_text = boost::json::serialize(standings_json(view, kEverything));
    }
    text.insert(text.size() - 1, R"(,"standings":)" + copy->standings_text);
  }
  co_return text;
}

Task<boost::json::array> TournamentPages::list(std::vector<TournamentHandle> copies, UserId viewer) {
  boost::json::array listed;
  for (const TournamentHandle& copy : copies) {
    co_await learn_overview_names(*copy, viewer);
    boost::json::object object = tournament::overview_json(view_of(*copy), viewer, context_.now());
    const tournament::Settings& settings = copy->state->settings;
    const std::string& board = settings.board.name();
    object["board_name"] = settings.is_public && !context_.name_filter.allows(board) ? "" : board;
    listed.push_back(std::move(object));
  }
  co_return listed;
}

Task<boost::json::object> TournamentPages::standings(TournamentHandle copy, Span span) {
  co_await despite_outage(learn_names(*copy, ranked_ids(view_of(*copy), span)));
  const tournament::View view = view_of(*copy);
  co_return boost::json::object{{"revision", view.state.version},
                                {"total", view.ranking.standings.size()},
                                {"standings", standings_json(view, span)}};
}

Task<Refusable<boost::json::object>> TournamentPages::round(TournamentHandle copy, int number, Span span) {
  std::vector<tournament::EntrantId> ids;
  std::vector<GameId> live;
  if (const tournament::Round* round = round_numbered(*copy->state, number)) {
    for (int index = span.from; index < end_of(span, round->tables.size()); ++index) {
      const tournament::Table& table = round->tables[index];
      std::ranges::transform(table.entrants, std::back_inserter(ids),
                             [&](int entrant) { return copy->state->entrants[entrant].id; });
      if (!table.finished()) {
        live.push_back(table.game);
      }
    }
    if (round->bye) {
      ids.push_back(copy->state->entrants[*round->bye].id);
    }
  }
  co_await despite_outage(learn_names(*copy, std::move(ids)));
  co_await despite_outage(
      at_once(live.size(), kGamesReadAtOnce, [&](std::size_t index) { return learn_positions(*copy, live[index]); }));

  const tournament::View view = view_of(*copy);
  const tournament::Round* round = round_numbered(view.state, number);
  if (round == nullptr) {
    co_return refuse(Code::not_found, fmt::format("Round {} has not been paired.", number));
  }
  boost::json::array tables;
  for (int index = span.from; index < end_of(span, round->tables.size()); ++index) {
    const auto seen = copy->positions.find(round->tables[index].game);
    const std::vector<int> positions = seen == copy->positions.end() ? std::vector<int>() : seen->second.second;
    tables.push_back(tournament::table_json(view, *round, index, positions));
  }
  boost::json::array byes;
  if (round->bye) {
    byes.push_back(tournament::entrant_json(view, view.state.entrants[*round->bye].id));
  }
  co_return boost::json::object{{"revision", view.state.version},
                                {"number", number},
                                {"total", round->tables.size()},
                                {"tables", std::move(tables)},
                                {"byes", std::move(byes)}};
}

// A file is kept, so it must have the real names.
Task<std::string> TournamentPages::csv(TournamentHandle copy) {
  co_await learn_names(*copy, ranked_ids(view_of(*copy), kEverything));
  co_return tournament::results_csv(view_of(*copy));
}

}  // namespace serpentine::services
