#pragma once

#include <serpentine/table/state.hpp>

namespace serpentine::table {

// Whether the seats, members and turn that the event names are there. A damaged event may still be valid JSON.
bool fits(const State& state, const Event& event);

}  // namespace serpentine::table
