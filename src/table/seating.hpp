#pragma once

#include <serpentine/table/draft.hpp>

// The waiting room.
namespace serpentine::table {

Refusable<void> handle(Draft& draft, const Join& join);
Refusable<void> handle(Draft& draft, const Rejoin& rejoin);
Refusable<void> handle(Draft& draft, const AddSeat& add);
Refusable<void> handle(Draft& draft, const AddBot& add);
Refusable<void> handle(Draft& draft, const FreeSeats& free);
Refusable<void> handle(Draft& draft, const Start& start);

void start_game(Draft& draft);

// A name for the next bot at a table with these seats.
std::string unused_bot_name(const std::vector<Seat>& seats);

// Frees the seats, given in rising order, and passes on the host's powers or closes the room if need be.
void unseat(Draft& draft, const std::vector<int>& seats);

}  // namespace serpentine::table
