#include <algorithm>
#include <map>

#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/ratings.hpp>

namespace serpentine::store::ratings {
namespace {

using Book = std::map<UserId, lobby::Rating>;

// In the order of the ids, in which nodes cannot deadlock.
void lock_and_read(sql::Connection& connection, Book& book) {
  for (auto& [user, rating] : book) {
    const sql::Rows rows = connection.query(
        "INSERT INTO ratings (user_id, hundredths, games, established) VALUES ($1, $2, 0, 0) "
        "ON CONFLICT (user_id) DO UPDATE SET games = ratings.games RETURNING hundredths, games",
        {user, rating.hundredths});
    rating = {rows[0][0].integer(), rows[0][1].integer()};
  }
}

// By seat. A guest who has left the game may be in an account by now, with their rating. Nobody is rated twice in it.
std::vector<UserId> users_to_rate(sql::Connection& connection, const table::State& game) {
  std::vector<UserId> users;
  users.reserve(game.seats.size());
  for (const table::Seat& seat : game.seats) {
    const UserId current = merging::current_id(connection, seat.user.value());
    const bool has_a_seat = game.member(current) != nullptr || std::ranges::count(users, current) > 0;
    users.push_back(has_a_seat ? *seat.user : current);
  }
  return users;
}

void rate(const table::History& game, const std::vector<UserId>& users, Book& book, sql::Rows& changes) {
  const table::State& state = game.state;
  std::vector<lobby::Rating> before;
  before.reserve(state.seats.size());
  for (const UserId& user : users) {
    before.push_back(book.at(user));
  }
  const std::vector<lobby::Rating> after = ratings::after(state, before);
  for (int seat = 0; seat < state.seat_count(); ++seat) {
    const UserId& user = users[seat];
    book[user] = after[seat];
    changes.push_back({state.id, user, after[seat].games, before[seat].points(), after[seat].points(),
                       to_millis(game.events.back().at)});
  }
}

std::vector<Change> changes_where(sql::Connection& connection, const std::string& rest, const sql::Row& parameters) {
  std::vector<Change> changes;
  for (const sql::Row& row : connection.query(
           "SELECT user_id, game_id, ended_at, points_before, points_after FROM rating_changes WHERE " + rest,
           parameters)) {
    changes.push_back(
        {row[0].text(), row[1].text(), from_millis(row[2].integer()), row[3].integer(), row[4].integer()});
  }
  return changes;
}

}  // namespace

std::vector<lobby::Rating> after(const table::State& game, const std::vector<lobby::Rating>& before) {
  std::vector<lobby::Attendance> attendance;
  for (const table::Seat& seat : game.seats) {
    const auto if_came = seat.departure ? lobby::Attendance::left : lobby::Attendance::stayed;
    attendance.push_back(game.member(seat.user.value())->has_come ? if_came : lobby::Attendance::never_came);
  }
  return lobby::ratings_after(before, game.ending->ranks, std::move(attendance));
}

void apply(sql::Connection& connection, std::vector<const table::History*> games) {
  std::erase_if(games, [](const table::History* game) { return !counts_for_ratings(*game); });
  std::ranges::sort(games, {}, [](const table::History* game) { return game->events.back().at; });
  Book book;
  std::map<const table::History*, std::vector<UserId>> users;
  for (const table::History* game : games) {
    users[game] = users_to_rate(connection, game->state);
    std::ranges::for_each(users[game], [&](const UserId& user) { book[user]; });
  }
  lock_and_read(connection, book);
  sql::Rows changes;
  for (const table::History* game : games) {
    rate(*game, users[game], book, changes);
  }
  connection.insert("INSERT INTO rating_changes (game_id, user_id, game_number, points_before, points_after, ended_at)",
                    changes);
  for (const auto& [user, rating] : book) {
    connection.query("UPDATE ratings SET hundredths = $1, games = $2, established = $3 WHERE user_id = $4",
                     {rating.hundredths, rating.games, !rating.provisional(), user});
  }
}

lobby::Rating of(sql::Connection& connection, const UserId& user) {
  const sql::Rows rows = connection.query("SELECT hundredths, games FROM ratings WHERE user_id = $1", {user});
  return rows.empty() ? lobby::Rating() : lobby::Rating{rows[0][0].integer(), rows[0][1].integer()};
}

std::vector<Change> changes_in(sql::Connection& connection, const GameId& game) {
  return changes_where(connection, "game_id = $1 ORDER BY user_id", {game});
}

std::vector<Change> latest_changes_of(sql::Connection& connection, const UserId& user, int limit) {
  std::vector<Change> changes =
      changes_where(connection, "user_id = $1 ORDER BY game_number DESC LIMIT $2", {user, limit});
  std::ranges::reverse(changes);
  return changes;
}

std::vector<Standing> best(sql::Connection& connection, int limit) {
  std::vector<Standing> standings;
  for (const sql::Row& row :
       connection.query("SELECT id, name, hundredths, games FROM ratings JOIN users ON id = user_id "
                        "WHERE banned_at IS NULL AND deleted_at IS NULL ORDER BY established DESC, hundredths DESC, "
                        "user_id LIMIT $1",
                        {limit})) {
    standings.push_back({{row[0].text(), row[1].text()}, {row[2].integer(), row[3].integer()}});
  }
  return standings;
}

}  // namespace serpentine::store::ratings
