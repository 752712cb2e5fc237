#pragma once

#include <serpentine/table/decide.hpp>

namespace serpentine::table {

// The same table again, with the seats that its opener brings along: their own, and the bots.
Opening rematch_of(const State& previous, GameId id, const UserId& opener);

Rejoin rejoin_after(const State& previous, const UserId& user, Blocks blocks);

}  // namespace serpentine::table
