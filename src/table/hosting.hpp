#pragma once

#include <serpentine/table/draft.hpp>

// Who may be in a private room.
namespace serpentine::table {

Refusable<void> handle(Draft& draft, const Remove& remove);
Refusable<void> handle(Draft& draft, const SetLocked& set);

}  // namespace serpentine::table
