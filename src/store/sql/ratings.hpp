#pragma once

#include <vector>

#include <serpentine/lobby/elo.hpp>
#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/history.hpp>

namespace serpentine::store::ratings {

struct Change {
  UserId user;
  GameId game;
  Time at;
  std::int64_t before = 0;  // In points.
  std::int64_t after = 0;
};

struct Standing {
  User user;
  lobby::Rating rating;
};

// What a game that counts does to its players' ratings, by seat.
std::vector<lobby::Rating> after(const table::State& game, const std::vector<lobby::Rating>& before);

// For games that this transaction has put in the archive for the first time. Those that do not count are passed over.
void apply(sql::Connection& connection, std::vector<const table::History*> games);

// That of a newcomer for someone who has none.
lobby::Rating of(sql::Connection& connection, const UserId& user);

std::vector<Change> changes_in(sql::Connection& connection, const GameId& game);

// The earliest of them first.
std::vector<Change> latest_changes_of(sql::Connection& connection, const UserId& user, int limit);

// Established players come before provisional ones.
std::vector<Standing> best(sql::Connection& connection, int limit);

}  // namespace serpentine::store::ratings
