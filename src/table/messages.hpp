#pragma once

#include <map>
#include <string>

#include <boost/json/object.hpp>

#include <serpentine/table/state.hpp>

// What clients are told. Nothing here is handed the server's seed.
namespace serpentine::table {

boost::json::value time_or_null(const std::optional<Time>& time);

using UserNames = std::map<UserId, std::string>;

// The part of a snapshot that never changes. A large board takes milliseconds to write, so callers keep this.
std::string board_and_rules_text(const Settings& settings);

std::string snapshot(const State& state, const UserNames& names, const std::string& board_and_rules);

// For a list of games.
boost::json::object summary(const State& state, const UserNames& names);

// For an event that is no part of a turn. `after` is the state that it left.
std::string table_message(const Event& event, const State& after, const UserNames& names);

// The game must have started.
std::string chances_message(const State& state, const Forecaster& forecaster);

// The message of a throw or a move is its stored line with two more keys, so a repeated request gets the very same one.
std::string move_message(std::string_view stored, const GameId& game, Version version);

}  // namespace serpentine::table
