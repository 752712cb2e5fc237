#pragma once

#include <serpentine/table/draft.hpp>

// The game under way.
namespace serpentine::table {

constexpr int kMissesToForfeit = 3;

Refusable<void> handle(Draft& draft, const Roll& roll);
Refusable<void> handle(Draft& draft, const Choose& choice);
Refusable<void> handle(Draft& draft, const Resign& resign);
Refusable<void> handle(Draft& draft, const SetPaused& set);
Refusable<void> handle(Draft& draft, const HandToBot& hand);

// Ends the game if that is what follows.
void depart(Draft& draft, const std::vector<int>& seats, DepartureReason reason);

}  // namespace serpentine::table
