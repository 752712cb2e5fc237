#include <set>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/base/crypto.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/sql/authorship.hpp>
#include <serpentine/store/sql/merging.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/table/board_text.hpp>

namespace serpentine::store::authorship {
namespace {

namespace json = boost::json;

Author author_with_id(sql::Connection& connection, const UserId& id) {
  // A guest who was brought into an account lives on in it.
  const UserId current = merging::current_id(connection, id);
  return {current, !users::find(connection, current)};
}

// Damage to one row must not keep its author from being deleted.
template <class Change>
std::string with_object_changed(const std::string& text, Change change) {
  boost::system::error_code damage;
  json::value value = json::parse(text, damage);
  if (!value.is_object()) {
    return text;
  }
  change(value.get_object());
  return json::serialize(value);
}

json::object* object_at(json::object& parent, std::string_view key) {
  json::value* value = parent.if_contains(key);
  return value == nullptr ? nullptr : value->if_object();
}

void erase_from_event(sql::Connection& connection, const sql::Value& game) {
  for (const sql::Row& row :
       connection.query("SELECT event FROM other_events WHERE game_id = $1 AND version = 1", {game})) {
    connection.query("UPDATE other_events SET event = $1 WHERE game_id = $2 AND version = 1",
                     {without_words(row[0].text()), game});
  }
}

// The author's games move to a row without the text. The old row stays for as long as anybody else's game is on it.
void erase_from_board(sql::Connection& connection, const UserId& author, const sql::Value& board) {
  const std::string definition = connection.query("SELECT definition FROM boards WHERE id = $1", {board})[0][0].text();
  const std::string plain = insert_definition(connection, with_object_changed(definition, table::erase_own_text));
  connection.query(
      "UPDATE games SET board_id = $1, board_name = '', board_author = NULL WHERE board_author = $2 AND board_id = $3",
      {plain, author, board});
  connection.query("DELETE FROM boards WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE board_id = $1)",
                   {board});
}

}  // namespace

Author of_game(sql::Connection& connection, const GameId& id, const table::Settings& settings) {
  // Only its row says whose board a rematch of version 0.1.0 was played on.
  const sql::Rows archived =
      connection.query("SELECT board_author FROM games WHERE id = $1 AND board_author IS NOT NULL", {id});
  if (!archived.empty()) {
    return author_with_id(connection, archived[0][0].text());
  }
  if (settings.fixture) {
    return of_tournament(connection, settings.fixture->tournament);
  }
  return settings.board_author ? author_with_id(connection, *settings.board_author) : Author{};
}

Author of_tournament(sql::Connection& connection, const TournamentId& id) {
  const sql::Rows rows =
      connection.query("SELECT organiser FROM tournaments WHERE id = $1 AND organiser IS NOT NULL", {id});
  return rows.empty() ? Author{} : author_with_id(connection, rows[0][0].text());
}

std::string without_words(const std::string& created) {
  return with_object_changed(created, [](json::object& event) {
    if (json::object* board = object_at(event, "board")) {
      table::erase_own_text(*board);
    }
    if (json::object* tournament_settings = object_at(event, "settings")) {
      (*tournament_settings)["name"] = kErasedTournamentName;
    }
  });
}

std::string insert_definition(sql::Connection& connection, const std::string& definition) {
  std::string id = sha256_hex(definition);
  connection.query("INSERT INTO boards (id, definition) VALUES ($1, $2) ON CONFLICT DO NOTHING", {id, definition});
  return id;
}

void erase_from_tournament(sql::Connection& connection, const TournamentId& id) {
  const sql::Rows rows =
      connection.query("UPDATE tournaments SET name = $1 WHERE id = $2 RETURNING events", {kErasedTournamentName, id});
  std::vector<std::string> events = split_lines(rows.empty() ? "" : rows[0][0].optional_text().value_or(""));
  if (!events.empty()) {
    events.front() = without_words(events.front());
    connection.query("UPDATE tournaments SET events = $1 WHERE id = $2", {join_lines(events), id});
  }
}

void erase_words_of(sql::Connection& connection, const UserId& author) {
  std::set<std::string> boards;
  for (const sql::Row& game : connection.query("SELECT id, board_id FROM games WHERE board_author = $1", {author})) {
    erase_from_event(connection, game[0]);
    boards.insert(game[1].text());
  }
  for (const std::string& board : boards) {
    erase_from_board(connection, author, board);
  }
  for (const sql::Row& row : connection.query("SELECT id FROM tournaments WHERE organiser = $1", {author})) {
    erase_from_tournament(connection, row[0].text());
  }
}

}  // namespace serpentine::store::authorship
