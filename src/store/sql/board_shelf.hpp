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

  // Follows from the board and its rules alone, so it stays true across a restore.
  std::string revision() const;
};

// The boards that users keep.
class BoardShelf {
 public:
  static constexpr int kMaxPerUser = 100;

  explicit BoardShelf(sql::Database& database) : database_(database) {}

  // Harmless twice. False if the owner has `limit` already. One whose owner has just been erased goes with the rest of
  // theirs.
  Task<bool> add(const SavedBoard& board, int limit);

  enum class Replacement { made, stale, not_theirs };

  // Given a revision, it replaces only that one. A board that is there already counts as replaced.
  Task<Replacement> replace(const SavedBoard& board, std::optional<std::string> revision);

  // False unless that user has that board.
  Task<bool> remove(std::string id, UserId owner);

  Task<std::optional<SavedBoard>> find(std::string id);
  Task<std::vector<BoardSummary>> list(UserId owner);

 private:
  sql::Database& database_;
};

}  // namespace serpentine::store
