#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include <serpentine/base/enum_names.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/store/sql/archive.hpp>
#include <serpentine/store/sql/authorship.hpp>
#include <serpentine/store/sql/dice_ledger.hpp>
#include <serpentine/store/sql/erasure.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/table/board_text.hpp>

namespace serpentine::store {
namespace {

std::int64_t ended_at(const EndedGame& game) {
  return to_millis(game.history.events.back().at);
}

// Nobody, for a board with no text of its own.
authorship::Author author_of_board(sql::Connection& connection, const EndedGame& game) {
  table::Created created = std::get<table::Created>(game.history.events.front().what);
  if (!table::has_own_text(created.settings.board)) {
    return {};
  }
  created.settings.board_author = table::board_author_in(created);
  return authorship::of_game(connection, created.id, created.settings);
}

// False if the game is there already.
bool insert_game(sql::Connection& connection, const EndedGame& game, const authorship::Author& author) {
  const table::State& state = game.history.state;
  const Board board = author.deleted ? table::without_own_text(state.settings.board) : state.settings.board;
  const sql::Row row{state.id,
                     authorship::insert_definition(connection, boost::json::serialize(to_json(board))),
                     boost::json::serialize(to_json(state.settings.rules)),
                     name_of(state.status),
                     name_of(state.ending->reason),
                     state.commitment,
                     game.stored.server_seed,
                     state.first_seat,
                     state.turn(),
                     state.version,
                     to_millis(state.created_at),
                     ended_at(game),
                     board.name(),
                     state.seat_count(),
                     state.settings.rules.power_ups,
                     state.settings.is_public,
                     state.settings.rated,
                     author.deleted || author.id.empty() ? sql::Value{} : author.id};
  constexpr auto kInsert =
      "INSERT INTO games (id, board_id, rules, status, end_reason, commitment, server_seed, first_seat, turns, "
      "version, created_at, ended_at, board_name, seats, power_ups, is_public, rated, board_author)";
  return !connection.insert(kInsert, {row}, "ON CONFLICT DO NOTHING RETURNING id").empty();
}

int jumps_taken(const table::History& history, int seat, std::string_view kind) {
  int taken = 0;
  for (const table::Event& event : history.events) {
    if (const auto* moved = std::get_if<table::Moved>(&event.what); moved != nullptr && moved->turn.seat == seat) {
      taken += static_cast<int>(std::ranges::count(moved->turn.via, kind, &Jump::kind));
    }
  }
  return taken;
}

void insert_players(sql::Connection& connection, const EndedGame& game) {
  const table::State& state = game.history.state;
  const std::vector<std::string> seeds = state.client_seeds();
  sql::Rows rows;
  for (int index = 0; index < state.seat_count(); ++index) {
    const table::Seat& seat = state.seats[index];
    const sql::Value rank = state.ending->ranks.empty() ? sql::Value{} : state.ending->ranks[index];
    rows.push_back({state.id, index, seat.user, seat.label, name_of(seat.bot), seeds[index], state.positions[index],
                    rank, name_of(seat.departure), ended_at(game), jumps_taken(game.history, index, kLadder),
                    jumps_taken(game.history, index, kSnake)});
  }
  connection.insert(
      "INSERT INTO players (game_id, seat, user_id, label, bot, client_seed, position, rank, departure, ended_at, "
      "ladders, snakes)",
      rows);
}

void insert_events(sql::Connection& connection, const EndedGame& game, const authorship::Author& author) {
  const GameId& id = game.history.state.id;
  sql::Rows moves;
  sql::Rows others;
  sql::Rows labels;
  for (std::size_t index = 0; index < game.stored.events.size(); ++index) {
    const std::string& stored = game.stored.events[index];
    if (const auto* moved = std::get_if<table::Moved>(&game.history.events[index].what)) {
      const TurnResult& turn = moved->turn;
      const std::string faces = fmt::format("[{}]", fmt::join(turn.faces, ","));
      moves.push_back({id, turn.turn, turn.seat, faces, turn.from, turn.to, index + 1, stored});
    } else {
      others.push_back({id, index + 1, index == 0 && author.deleted ? authorship::without_words(stored) : stored});
    }
    const auto* seated = std::get_if<table::Seated>(&game.history.events[index].what);
    if (seated != nullptr && seated->user && seated->label) {
      labels.push_back({seated->user, id, index + 1});
    }
  }
  connection.insert("INSERT INTO moves (game_id, turn, seat, faces, from_cell, to_cell, version, event)", moves);
  connection.insert("INSERT INTO other_events (game_id, version, event)", others);
  connection.insert("INSERT INTO labels (user_id, game_id, version)", labels);
}

void erase_deleted_players(sql::Connection& connection, const std::vector<const EndedGame*>& games) {
  std::set<UserId> users;
  for (const EndedGame* game : games) {
    for (const table::Event& event : game->history.events) {
      if (const auto* seated = std::get_if<table::Seated>(&event.what); seated != nullptr && seated->user) {
        users.insert(*seated->user);
      }
    }
  }
  erase_again_if_deleted(connection, users);
}

void store_all(sql::Connection& connection, const std::vector<const EndedGame*>& games) {
  hold_off_erasures(connection);
  DiceTally tally;
  std::vector<const table::History*> newcomers;
  for (const EndedGame* game : games) {
    const authorship::Author author = author_of_board(connection, *game);
    if (!insert_game(connection, *game, author)) {
      continue;
    }
    tally.count(game->history);
    newcomers.push_back(&game->history);
    insert_players(connection, *game);
    insert_events(connection, *game, author);
  }
  tally.add_to_ledger(connection);
  ratings::apply(connection, newcomers);
  erase_deleted_players(connection, games);
}

}  // namespace

Task<> Archive::store(const std::vector<EndedGame>& games) {
  std::vector<const EndedGame*> in_order;
  in_order.reserve(games.size());
  for (const EndedGame& game : games) {
    in_order.push_back(&game);
  }
  // Nodes that take their locks in one order do not deadlock.
  std::ranges::sort(in_order, {}, [](const EndedGame* game) { return game->history.state.id; });
  co_await database_.write([&](sql::Connection& connection) { store_all(connection, in_order); });
}

Task<std::optional<StoredGame>> Archive::read(GameId id) {
  // One statement, so that the seed and the events come from one moment.
  const sql::Rows rows = co_await database_.select(
      "SELECT 0 AS version, server_seed FROM games WHERE id = $1 "
      "UNION ALL SELECT version, event FROM moves WHERE game_id = $1 "
      "UNION ALL SELECT version, event FROM other_events WHERE game_id = $1 ORDER BY version",
      {id});
  if (rows.empty()) {
    co_return std::nullopt;
  }
  StoredGame game{.server_seed = rows[0][1].text()};
  for (std::size_t index = 1; index < rows.size(); ++index) {
    game.events.push_back(rows[index][1].text());
  }
  co_return game;
}

Task<std::vector<GameId>> Archive::recent_games(std::optional<UserId> user, int limit) {
  sql::Rows rows;
  if (user) {
    rows = co_await database_.select(
        "SELECT DISTINCT game_id, ended_at FROM players WHERE user_id = $1 ORDER BY ended_at DESC LIMIT $2",
        {*user, limit});
  } else {
    rows = co_await database_.select("SELECT id FROM games ORDER BY ended_at DESC LIMIT $1", {limit});
  }
  std::vector<GameId> ids;
  for (const sql::Row& row : rows) {
    ids.push_back(row[0].text());
  }
  co_return ids;
}

}  // namespace serpentine::store
