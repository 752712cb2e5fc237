#pragma once

#include <serpentine/table/draft.hpp>

// What a tournament does to its games.
namespace serpentine::table {

// Leavers keep their seats until the game has started, so the command must then be given again.
Refusable<void> handle(Draft& draft, const Direct& direct);

}  // namespace serpentine::table
