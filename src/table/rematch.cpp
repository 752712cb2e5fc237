#include <serpentine/table/rematch.hpp>

namespace serpentine::table {

Opening rematch_of(const State& previous, GameId id, const UserId& opener) {
  Opening opening{.id = std::move(id), .settings = previous.settings};
  // People could otherwise play each other for points at will.
  opening.settings.rated = false;
  opening.settings.matched = false;
  for (const int seat : previous.seats_of(opener)) {
    opening.seats.push_back({.user = opener, .label = previous.seats[seat].label});
  }
  for (const Seat& seat : previous.seats) {
    if (seat.bot) {
      opening.seats.push_back({.label = seat.label, .bot = seat.bot});
    }
  }
  return opening;
}

Rejoin rejoin_after(const State& previous, const UserId& user, Blocks blocks) {
  Rejoin rejoin{.user = user, .blocks = std::move(blocks)};
  for (const int seat : previous.seats_of(user)) {
    rejoin.labels.push_back(previous.seats[seat].label);
  }
  return rejoin;
}

}  // namespace serpentine::table
