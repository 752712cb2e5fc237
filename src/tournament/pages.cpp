#include <algorithm>
#include <span>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/tournament/pages.hpp>

namespace serpentine::tournament {
namespace {

template <class Row>
std::span<const Row> rows_on(const Page& page, const std::vector<Row>& rows) {
  const auto rest = std::span(rows).subspan(std::min<std::size_t>(page.from, rows.size()));
  return rest.first(std::min<std::size_t>(page.count, rest.size()));
}

const Round* round_on(const Page& page, const State& state) {
  const bool is_paired = page.kind == PageKind::round && page.round >= 1 && page.round <= state.round();
  return is_paired ? &state.rounds[page.round - 1] : nullptr;
}

void add_people_on(const Page& page, const View& view, std::set<EntrantId>& people) {
  const State& state = view.state;
  const auto add = [&](int entrant) { people.insert(state.entrants[entrant].id); };
  if (page.kind == PageKind::overview) {
    people.insert(state.organiser);
    std::ranges::for_each(rows_on({.count = kPodiumPlaces}, view.ranking.standings), add, &Standing::entrant);
  } else if (page.kind == PageKind::you && state.entrant(page.viewer) != nullptr) {
    people.insert(page.viewer);
  } else if (page.kind == PageKind::standings) {
    std::ranges::for_each(rows_on(page, view.ranking.standings), add, &Standing::entrant);
  } else if (const Round* round = round_on(page, state)) {
    for (const Table& table : rows_on(page, round->tables)) {
      std::ranges::for_each(table.entrants, add);
    }
    if (round->bye) {
      add(*round->bye);
    }
  }
}

boost::json::object standings_page(const View& view, const Page& page) {
  boost::json::array standings;
  for (int row = 0; row < std::ssize(rows_on(page, view.ranking.standings)); ++row) {
    standings.push_back(standing_json(view, page.from + row + 1));
  }
  return {
      {"revision", view.state.version}, {"total", view.ranking.standings.size()}, {"standings", std::move(standings)}};
}

boost::json::object round_page(const View& view, const Page& page, const Round& round, const Positions& positions) {
  boost::json::array tables;
  int index = page.from;
  for (const Table& table : rows_on(page, round.tables)) {
    const auto seen = positions.find(table.game);
    tables.push_back(table_json(view, round, index++, seen == positions.end() ? std::vector<int>() : seen->second));
  }
  boost::json::array byes;
  if (round.bye) {
    byes.push_back(entrant_json(view, view.state.entrants[*round.bye].id));
  }
  return {{"revision", view.state.version},
          {"number", page.round},
          {"total", round.tables.size()},
          {"tables", std::move(tables)},
          {"byes", std::move(byes)}};
}

}  // namespace

std::vector<UserId> unnamed_on(const View& view, const std::set<Page>& pages) {
  std::set<EntrantId> people;
  for (const Page& page : pages) {
    add_people_on(page, view, people);
  }
  std::erase_if(people, [&](const EntrantId& id) { return !is_user_id(id) || view.names.contains(id); });
  return {people.begin(), people.end()};
}

std::vector<GameId> live_games_on(const State& state, const std::set<Page>& pages) {
  std::set<GameId> games;
  for (const Page& page : pages) {
    const Round* round = round_on(page, state);
    for (const Table& table : round != nullptr ? rows_on(page, round->tables) : std::span<const Table>()) {
      if (!table.finished()) {
        games.insert(table.game);
      }
    }
  }
  return {games.begin(), games.end()};
}

boost::json::value page_json(const View& view, const Page& page, const Positions& positions) {
  if (page.kind == PageKind::overview) {
    boost::json::object overview = progress_json(view);
    overview["rounds"] = rounds_json(view.state, false);
    return overview;
  }
  if (page.kind == PageKind::you) {
    return own_standing_json(view, page.viewer);
  }
  if (page.kind == PageKind::standings) {
    return standings_page(view, page);
  }
  const Round* round = round_on(page, view.state);
  return round != nullptr ? round_page(view, page, *round, positions) : boost::json::value(nullptr);
}

std::string page_message(const TournamentId& id, const Page& page, Time now, std::string_view text) {
  boost::json::object message{
      {"type", "tournament"}, {"tournament", id}, {"view", name_of(page.kind)}, {"time", to_millis(now)}};
  if (page.kind == PageKind::round) {
    message["round"] = page.round;
  }
  if (page.kind == PageKind::round || page.kind == PageKind::standings) {
    message["from"] = page.from;
    message["count"] = page.count;
  }
  std::string head = boost::json::serialize(message);
  head.pop_back();
  return fmt::format(R"({},"page":{}}})", head, text);
}

}  // namespace serpentine::tournament
