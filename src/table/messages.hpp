#pragma once

#include <map>
#include <string>

#include <boost/json/object.hpp>

#include <serpentine/table/state.hpp>

// What clients are told. Nothing here is handed the server's seed.
namespace serpentine::table {

using UserNames = std::map<UserId, std::string>;

boost::json::object snapshot(const State& state, const UserNames& names);

// `after` is the state that the event left.
std::string event_message(const Event& event, const State& after, const UserNames& names);

// A move's message depends on nothing else, so that a repeated request gets the very same one.
std::string move_message(const Event& event, const GameId& game, Version version);

}  // namespace serpentine::table
