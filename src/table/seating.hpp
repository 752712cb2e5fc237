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

// Refuses a newcomer if there is a block, either way, between them and anyone who has a seat.
Refusable<void> require_no_block(const State& state, const Blocks& blocks);

Refusable<void> require_may_invite(const State& state, const UserId& user);

// Whether the user is not in the room, and could join it now.
bool has_place_for(const State& state, const UserId& user, const Blocks& blocks);

void start_game(Draft& draft);

// Starts a matched game if all its seeds are in.
void start_if_ready(Draft& draft);

// Different for every number from 0.
std::string bot_name(int number);

// Frees the seats, given in rising order, and passes on the host's powers or closes the room if need be.
void unseat(Draft& draft, const std::vector<int>& seats);

}  // namespace serpentine::table
