#include <algorithm>
#include <cmath>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/table/messages.hpp>
#include <serpentine/tournament/rounds.hpp>
#include <serpentine/tournament/views.hpp>

namespace serpentine::tournament {
namespace {

namespace json = boost::json;

// Up to 400 entrants then make 40 requests a second between them.
int refresh_millis(const State& state) {
  return std::clamp(static_cast<int>(state.entrants.size()) * 25, 1500, 10'000);
}

json::object settings_json(const Settings& settings) {
  return {{"name", settings.name},
          {"format", name_of(settings.format)},
          {"table_size", settings.table_size},
          {"advance", settings.advance},
          {"turn_seconds", settings.turn_seconds},
          {"round_seconds", settings.round_seconds},
          {"break_seconds", settings.break_seconds},
          {"seeding", name_of(settings.seeding)},
          {"public", settings.is_public},
          {"starts_at", table::time_or_null(settings.starts_at)}};
}

json::array podium_json(const View& view) {
  json::array podium;
  const int places = std::min(kPodiumPlaces, static_cast<int>(view.ranking.standings.size()));
  for (int rank = 1; view.state.status == Status::finished && rank <= places; ++rank) {
    const Entrant& entrant = view.state.entrants[view.ranking.standings[rank - 1].entrant];
    const bool won_by_default = view.state.is_knockout() && entrant.contends();
    if (entrant.exit == Exit::removed || (view.state.last_round_played(entrant) == 0 && !won_by_default)) {
      break;
    }
    podium.push_back(standing_json(view, rank));
  }
  return podium;
}

const Table* table_in_play(const State& state, const Entrant& entrant) {
  const Table* table = state.table_of(entrant, state.round() - 1);
  return table != nullptr && !table->finished() && !state.ended() && !entrant.exit ? table : nullptr;
}

}  // namespace

std::string View::name_of(const EntrantId& id) const {
  if (const Entrant* entrant = state.entrant(id); entrant != nullptr && entrant->bot_name) {
    return *entrant->bot_name;
  }
  const auto found = names.find(id);
  return found == names.end() ? "Player" : found->second;
}

json::object entrant_json(const View& view, const EntrantId& id) {
  return {{"id", id}, {"name", view.name_of(id)}};
}

const char* activity_of(const State& state, const Entrant& entrant) {
  if (entrant.exit) {
    return name_of(*entrant.exit);
  }
  if (entrant.knocked_out) {
    return "out";
  }
  if (state.ended()) {
    return "done";
  }
  if (table_in_play(state, entrant) != nullptr) {
    return "playing";
  }
  return state.round_is_under_way() && !entrant.appearances.back().table ? "bye" : "waiting";
}

json::value place_in(const State& state, const Entrant& entrant, int round_index) {
  if (const Result* result = state.result_of(entrant, round_index)) {
    return result->no_show ? json::value("no_show") : json::value(result->place);
  }
  const bool had_bye = round_index < std::ssize(entrant.appearances) && !entrant.appearances[round_index].table;
  return had_bye ? json::value("bye") : json::value(nullptr);
}

json::object standing_json(const View& view, int rank) {
  const State& state = view.state;
  const Standing& standing = view.ranking.standings[rank - 1];
  const Entrant& entrant = state.entrants[standing.entrant];
  const Table* table = table_in_play(state, entrant);
  json::array places;
  for (int round = 0; round < state.round(); ++round) {
    places.push_back(place_in(state, entrant, round));
  }
  constexpr std::size_t kKeys = 12;
  json::object object(kKeys);
  object["rank"] = rank;
  object["user"] = entrant_json(view, entrant.id);
  object["bot"] = or_null(name_of(entrant.bot));
  object["seed"] = state.seeded ? json::value(standing.entrant + 1) : json::value(nullptr);
  object["state"] = activity_of(state, entrant);
  object["game"] = table != nullptr ? json::value(table->game) : json::value(nullptr);
  object["points"] = standing.points;
  object["opponents"] = std::round(100 * standing.opponents) / 100;
  object["wins"] = standing.wins;
  object["cells"] = standing.cells;
  object["reached"] = entrant.appearances.size();
  object["places"] = std::move(places);
  return object;
}

json::object progress_json(const View& view) {
  const State& state = view.state;
  json::object object = settings_json(state.settings);
  object["id"] = state.id;
  object["code"] = state.status == Status::open ? json::value(state.code) : json::value(nullptr);
  object["status"] = name_of(state.status);
  object["paused"] = state.paused();
  object["cancel_reason"] = or_null(name_of(state.cancel_reason));
  object["revision"] = state.version;
  object["refresh_ms"] = refresh_millis(state);
  object["organiser"] = entrant_json(view, state.organiser);
  object["created_at"] = to_millis(state.created_at);
  object["entrants"] = view.ranking.standings.size();
  object["round"] = state.round();
  object["total_rounds"] = total_rounds(state);
  object["next_round_at"] = table::time_or_null(next_round_at(state));
  object["podium"] = podium_json(view);
  return object;
}

json::value own_standing_json(const View& view, const UserId& viewer) {
  const auto own = view.state.indexes.find(viewer);
  const int rank = own == view.state.indexes.end() ? 0 : view.ranking.rank_of[own->second];
  return rank > 0 ? standing_json(view, rank) : json::value(nullptr);
}

json::object overview_json(const View& view, const UserId& viewer, Time now) {
  json::object object = progress_json(view);
  object["time"] = to_millis(now);
  object["you"] = own_standing_json(view, viewer);
  return object;
}

json::array rounds_json(const State& state, bool with_games) {
  json::array rounds;
  for (const Round& round : state.rounds) {
    json::object object{
        {"number", rounds.size() + 1}, {"tables", round.tables.size()}, {"unfinished", round.unfinished}};
    if (with_games) {
      object["games"] = array_of(round.tables, [](const Table& table) { return table.game; });
    }
    rounds.push_back(std::move(object));
  }
  return rounds;
}

json::object table_json(const View& view, const Round& round, int table, const std::vector<int>& positions) {
  const Table& shown = round.tables[table];
  const std::optional<int> advance = places_going_on(view.state, round, shown);
  json::array seats;
  for (std::size_t seat = 0; seat < shown.entrants.size(); ++seat) {
    const Entrant& entrant = view.state.entrants[shown.entrants[seat]];
    const Result* result = shown.finished() ? &shown.results[seat] : nullptr;
    const int live_position = seat < positions.size() ? positions[seat] : 0;
    json::object object;
    object["user"] = entrant_json(view, entrant.id);
    object["bot"] = or_null(name_of(entrant.bot));
    object["seed"] = shown.entrants[seat] + 1;
    object["position"] = result != nullptr ? result->position : live_position;
    object["place"] = result != nullptr ? json::value(result->place) : json::value(nullptr);
    object["no_show"] = result != nullptr && result->no_show;
    object["points"] = result != nullptr ? json::value(result->points) : json::value(nullptr);
    object["goes_on"] = result != nullptr && advance ? json::value(result->goes_on) : json::value(nullptr);
    seats.push_back(std::move(object));
  }
  return {{"number", table + 1},
          {"game", shown.game},
          {"finished", shown.finished()},
          {"advance", or_null(advance)},
          {"seats", std::move(seats)}};
}

}  // namespace serpentine::tournament
