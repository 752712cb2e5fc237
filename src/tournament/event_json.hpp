#pragma once

#include <serpentine/tournament/state.hpp>

namespace serpentine::tournament {

// Written in each tournament's `created` event.
constexpr int kLogFormat = 1;

// An event as the log holds it: one line of JSON.
std::string encode(const Event& event);
Event decode(std::string_view stored);

// From a whole log.
State read_state(const std::vector<std::string>& stored);

}  // namespace serpentine::tournament
