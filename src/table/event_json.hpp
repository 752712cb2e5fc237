#pragma once

#include <string>
#include <string_view>

#include <boost/json/object.hpp>

#include <serpentine/table/events.hpp>

namespace serpentine::table {

// Written in each game's `created` event.
constexpr int kLogFormat = 1;

boost::json::object to_json(const Event& event);

// An event as the log holds it: one line of JSON.
std::string encode(const Event& event);
Event decode(std::string_view stored);

}  // namespace serpentine::table
