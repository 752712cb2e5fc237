#include <serpentine/lobby/matched_table.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::lobby {

table::Settings settings_for(Pool pool, const std::vector<UserId>& people, int hold_seconds, Millis start_after) {
  constexpr int kTurnSeconds = 30;
  static const Board classic = built_in_board("classic");
  static const Board power = built_in_board("power");
  const bool ranked = pool.mode == Mode::ranked;
  return {.board = ranked ? power : classic,
          .rules = {.power_ups = ranked},
          .capacity = pool.seats,
          .turn_seconds = kTurnSeconds,
          .hold_seconds = hold_seconds,
          .rated = ranked && std::ssize(people) == pool.seats,
          .is_public = true,
          .matched = true,
          .start_millis = static_cast<int>(start_after.count())};
}

std::vector<table::Seated> seats_for(Pool pool, const std::vector<UserId>& people, BotLevel bots) {
  std::vector<table::Seated> seats;
  seats.reserve(pool.seats);
  for (const UserId& user : people) {
    seats.push_back({.user = user});
  }
  for (int number = 0; std::ssize(seats) < pool.seats; ++number) {
    seats.push_back({.label = table::bot_name(number), .bot = bots});
  }
  return seats;
}

}  // namespace serpentine::lobby
