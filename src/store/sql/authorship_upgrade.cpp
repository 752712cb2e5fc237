#include <map>

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/store/sql/authorship.hpp>
#include <serpentine/store/sql/authorship_upgrade.hpp>

namespace serpentine::store::authorship {
namespace {

// A tournament and its organiser's row were made at one moment. That row goes only when the organiser is deleted.
constexpr auto kFindOrganisers = R"sql(
UPDATE tournaments SET organiser = people.user_id FROM tournament_people AS people
  WHERE people.tournament_id = tournaments.id AND people.since = tournaments.created_at;
UPDATE tournaments SET organiser = '' WHERE organiser IS NULL;
)sql";

// Oldest first, so that a game comes before its rematch.
constexpr auto kGamesWithOwnText = R"sql(
SELECT id FROM games WHERE board_name NOT IN ('', 'Classic', 'Power', 'Little', 'Milton Bradley')
  OR board_id IN (SELECT id FROM boards WHERE definition LIKE '%"labels":{%') ORDER BY created_at
)sql";

constexpr auto kDeletedAuthors = R"sql(
SELECT author FROM (SELECT board_author AS author FROM games UNION SELECT organiser FROM tournaments) AS authors
  LEFT JOIN users ON users.id = author WHERE author IS NOT NULL AND (users.id IS NULL OR deleted_at IS NOT NULL)
)sql";

constexpr int kRematchRooms = 16;

std::optional<std::string> text_at(const boost::json::value& event, std::string_view pointer) {
  boost::system::error_code absent;
  const boost::json::value* found = event.find_pointer(pointer, absent);
  return found != nullptr && found->is_string() ? std::optional<std::string>(found->get_string()) : std::nullopt;
}

// Nobody, if the event is damaged.
sql::Value host_or_organiser(sql::Connection& connection, const GameId& game) {
  const sql::Rows rows = connection.query("SELECT event FROM other_events WHERE game_id = $1 AND version = 1", {game});
  boost::system::error_code damage;
  const boost::json::value created = boost::json::parse(rows.empty() ? "" : rows[0][0].text(), damage);
  if (const auto tournament = text_at(created, "/fixture/tournament")) {
    const sql::Rows found = connection.query("SELECT organiser FROM tournaments WHERE id = $1", {*tournament});
    return found.empty() ? sql::Value() : found[0][0];
  }
  return text_at(created, "/host");
}

// The host of a rematch is whoever asked first. Only its id, a keyed hash, tells which game its board came from.
void find_board_authors(sql::Connection& connection) {
  const sql::Rows key = connection.query("SELECT value FROM settings WHERE name = 'installation_key'", {});
  if (key.empty()) {
    return;
  }
  const sql::Rows games = connection.query(kGamesWithOwnText, {});
  std::map<GameId, sql::Value> inherited;
  for (const sql::Row& game : games) {
    inherited.try_emplace(game[0].text());
  }
  for (const sql::Row& game : games) {
    const GameId& id = game[0].text();
    const sql::Value author = inherited[id].is_null() ? host_or_organiser(connection, id) : inherited[id];
    connection.query("UPDATE games SET board_author = $1 WHERE id = $2", {author, id});
    for (int index = 0; index < kRematchRooms; ++index) {
      const GameId next = hmac_hex(key[0][0].text(), fmt::format("rematch:{}:{}", id, index)).substr(0, id.size());
      if (const auto rematch = inherited.find(next); rematch != inherited.end()) {
        rematch->second = author;
      }
    }
  }
}

}  // namespace

void find_earlier_authors(sql::Connection& connection) {
  connection.run_script(kFindOrganisers);
  find_board_authors(connection);
  for (const sql::Row& row : connection.query(kDeletedAuthors, {})) {
    erase_words_of(connection, row[0].text());
  }
}

}  // namespace serpentine::store::authorship
