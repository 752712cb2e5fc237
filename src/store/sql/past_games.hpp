#pragma once

#include <limits>
#include <optional>
#include <vector>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>

// A user's archived games, of those that started.
namespace serpentine::store::past_games {

struct Seat {
  std::string name;
  std::optional<UserId> user;
  std::optional<std::string> bot;
  std::optional<std::int64_t> rank;
};

// A place in the list, which runs back in time.
struct Cursor {
  std::int64_t ended_at = std::numeric_limits<std::int64_t>::max();
  GameId id;
};

struct Game {
  Cursor at;
  std::string board;
  bool is_public = false;
  bool rated = false;
  bool power_ups = false;
  std::optional<std::int64_t> rating_change;
  std::vector<Seat> seats;
};

// Of the seats that the user played under their own name.
struct Totals {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  double expected_wins = 0;  // Were every seat equally likely to win.
  std::int64_t ladders = 0;
  std::int64_t snakes = 0;
};

enum class Scope { public_only, all };

std::vector<Game> page(sql::Connection& connection, const UserId& user, Scope scope, const Cursor& before, int limit);
Totals totals(sql::Connection& connection, const UserId& user, bool power_ups);

}  // namespace serpentine::store::past_games
