#pragma once

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/database.hpp>

namespace serpentine::store {

struct BoardSummary {
  std::string id;
  std::string name;
  int size = 0;
  Time updated_at;
};

struct SavedBoard {
  BoardSummary summary;
  User owner;
  std::string board_json;
  std::string rules_json;
};

// The boards that users keep.
class BoardShelf {
 public:
  explicit BoardShelf(sql::Database& database) : database_(database) {}

  // False if the owner has `limit` already. One whose owner has just been erased goes with the rest of theirs.
  Task<bool> add(const SavedBoard& board, int limit);

  // These are false unless that user has that board.
  Task<bool> replace(const SavedBoard& board);
  Task<bool> remove(std::string id, UserId owner);

  Task<std::optional<SavedBoard>> find(std::string id);
  Task<std::vector<BoardSummary>> list(UserId owner);

 private:
  Task<bool> changes_a_row(std::string statement, sql::Row parameters);

  sql::Database& database_;
};

}  // namespace serpentine::store
