#include <serpentine/base/crypto.hpp>
#include <serpentine/store/sql/board_shelf.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store {
namespace {

sql::Row row_of(const SavedBoard& board) {
  const BoardSummary& summary = board.summary;
  return {summary.id,
          board.owner.id,
          summary.name,
          summary.size,
          board.board_json,
          board.rules_json,
          to_millis(summary.updated_at)};
}

BoardSummary summary_in(const sql::Row& row) {
  return {row[0].text(), row[1].text(), static_cast<int>(row[2].integer()), from_millis(row[3].integer())};
}

std::string revision_of(const std::string& board_json, const std::string& rules_json) {
  constexpr std::size_t kRevisionDigits = 24;
  return sha256_hex(board_json + rules_json).substr(0, kRevisionDigits);
}

}  // namespace

std::string SavedBoard::revision() const {
  return revision_of(board_json, rules_json);
}

Task<bool> BoardShelf::add(const SavedBoard& board, int limit) {
  bool added = false;
  co_await database_.write([&](sql::Connection& connection) {
    // Also so that nodes count one after another.
    const bool owner_remains = users::lock(connection, board.owner.id).has_value();
    added = connection
                .query("SELECT count(*) FROM saved_boards WHERE user_id = $1 AND id <> $2",
                       {board.owner.id, board.summary.id})[0][0]
                .integer() < limit;
    if (added && owner_remains) {
      connection.insert("INSERT INTO saved_boards (id, user_id, name, size, definition, rules, updated_at)",
                        {row_of(board)}, "ON CONFLICT DO NOTHING");
    }
  });
  co_return added;
}

Task<BoardShelf::Replacement> BoardShelf::replace(const SavedBoard& board, std::optional<std::string> revision) {
  co_return co_await database_.change([&](sql::Connection& connection) {
    // So that nodes compare one after another.
    users::lock(connection, board.owner.id);
    const sql::Rows rows = connection.query("SELECT definition, rules FROM saved_boards WHERE id = $1 AND user_id = $2",
                                            {board.summary.id, board.owner.id});
    if (rows.empty()) {
      return Replacement::not_theirs;
    }
    const std::string stored = revision_of(rows[0][0].text(), rows[0][1].text());
    if (revision && *revision != stored && board.revision() != stored) {
      return Replacement::stale;
    }
    const sql::Rows changed = connection.query(
        "UPDATE saved_boards SET name = $3, size = $4, definition = $5, rules = $6, updated_at = $7 "
        "WHERE id = $1 AND user_id = $2 RETURNING 1",
        row_of(board));
    return changed.empty() ? Replacement::not_theirs : Replacement::made;
  });
}

Task<bool> BoardShelf::remove(std::string id, UserId owner) {
  co_return co_await database_.change([&](sql::Connection& connection) {
    return !connection.query("DELETE FROM saved_boards WHERE id = $1 AND user_id = $2 RETURNING 1", {id, owner})
                .empty();
  });
}

Task<std::optional<SavedBoard>> BoardShelf::find(std::string id) {
  const sql::Rows rows = co_await database_.select(
      "SELECT board.id, board.name, size, updated_at, users.id, users.name, definition, rules "
      "FROM saved_boards AS board JOIN users ON users.id = user_id WHERE board.id = $1",
      {id});
  if (rows.empty()) {
    co_return std::nullopt;
  }
  const sql::Row& row = rows[0];
  co_return SavedBoard{summary_in(row), {row[4].text(), row[5].text()}, row[6].text(), row[7].text()};
}

Task<std::vector<BoardSummary>> BoardShelf::list(UserId owner) {
  std::vector<BoardSummary> boards;
  for (const sql::Row& row : co_await database_.select(
           "SELECT id, name, size, updated_at FROM saved_boards WHERE user_id = $1 ORDER BY updated_at DESC, id",
           {owner})) {
    boards.push_back(summary_in(row));
  }
  co_return boards;
}

}  // namespace serpentine::store
