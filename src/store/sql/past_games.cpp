#include <serpentine/store/sql/past_games.hpp>

namespace serpentine::store::past_games {
namespace {

std::vector<Seat> seats_of(sql::Connection& connection, const GameId& game) {
  std::vector<Seat> seats;
  for (const sql::Row& row : connection.query(
           "SELECT COALESCE(label, name, ''), user_id, bot, rank FROM players LEFT JOIN users ON id = user_id "
           "WHERE game_id = $1 ORDER BY seat",
           {game})) {
    seats.push_back({row[0].text(), row[1].optional_text(), row[2].optional_text(), row[3].optional_integer()});
  }
  return seats;
}

}  // namespace

std::vector<Game> page(sql::Connection& connection, const UserId& user, Scope scope, const Cursor& before, int limit) {
  const sql::Rows rows = connection.query(
      "SELECT DISTINCT players.ended_at, players.game_id, board_name, is_public, rated, power_ups, "
      "points_after - points_before FROM players JOIN games ON games.id = players.game_id "
      "LEFT JOIN rating_changes AS change ON change.game_id = games.id AND change.user_id = players.user_id "
      "WHERE players.user_id = $1 AND (players.ended_at, players.game_id) < ($2, $3) AND is_public >= $4 "
      "AND first_seat IS NOT NULL ORDER BY players.ended_at DESC, players.game_id DESC LIMIT $5",
      {user, before.ended_at, before.id, scope == Scope::public_only, limit});
  std::vector<Game> games;
  for (const sql::Row& row : rows) {
    games.push_back({.at = {row[0].integer(), row[1].text()},
                     .board = row[2].text(),
                     .is_public = row[3].integer() != 0,
                     .rated = row[4].integer() != 0,
                     .power_ups = row[5].integer() != 0,
                     .rating_change = row[6].optional_integer(),
                     .seats = seats_of(connection, row[1].text())});
  }
  return games;
}

Totals totals(sql::Connection& connection, const UserId& user, bool power_ups) {
  Totals totals;
  for (const sql::Row& row : connection.query(
           "SELECT seats, count(*), sum(CASE WHEN rank = 1 THEN 1 ELSE 0 END), sum(ladders), sum(snakes) "
           "FROM players JOIN games ON id = game_id "
           "WHERE user_id = $1 AND label IS NULL AND status = 'finished' AND power_ups = $2 GROUP BY seats",
           {user, power_ups})) {
    totals.games += row[1].integer();
    totals.expected_wins += static_cast<double>(row[1].integer()) / static_cast<double>(row[0].integer());
    totals.wins += row[2].integer();
    totals.ladders += row[3].integer();
    totals.snakes += row[4].integer();
  }
  return totals;
}

}  // namespace serpentine::store::past_games
