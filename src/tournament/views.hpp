#pragma once

#include <boost/json/object.hpp>

#include <serpentine/tournament/standings.hpp>

// A tournament as the API shows it.
namespace serpentine::tournament {

constexpr int kPodiumPlaces = 3;

using Names = std::unordered_map<UserId, std::string>;

struct View {
  const State& state;
  const Ranking& ranking;
  const Names& names;

  std::string name_of(const EntrantId& id) const;
};

// A tournament's settings and progress, which are the same for all; one user's standing, or null; and the two together.
boost::json::object progress_json(const View& view);
boost::json::value own_standing_json(const View& view, const UserId& viewer);
boost::json::object overview_json(const View& view, const UserId& viewer, Time now);

boost::json::array rounds_json(const State& state, bool with_games);
boost::json::object standing_json(const View& view, int rank);
boost::json::object entrant_json(const View& view, const EntrantId& id);

// `positions` is for a table that has not finished, and may be empty.
boost::json::object table_json(const View& view, const Round& round, int table, const std::vector<int>& positions);

// These are the standing's "state" and one of its "places".
const char* activity_of(const State& state, const Entrant& entrant);
boost::json::value place_in(const State& state, const Entrant& entrant, int round_index);

}  // namespace serpentine::tournament
