#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/store/sql/database.hpp>
#include <serpentine/table/history.hpp>

namespace serpentine::store {

struct StoredGame {
  std::string server_seed;
  std::vector<std::string> events;
};

struct EndedGame {
  StoredGame stored;
  table::History history;  // Of the same events.
};

// Ended games, kept for good.
class Archive {
 public:
  explicit Archive(sql::Database& database) : database_(database) {}

  // Harmless twice. A game is rated, and its throws are counted, in the same transaction and so exactly once.
  Task<> store(const std::vector<EndedGame>& games);

  Task<std::optional<StoredGame>> read(GameId id);

  // Newest first. With no user, anyone's games.
  Task<std::vector<GameId>> recent_games(std::optional<UserId> user, int limit);

 private:
  sql::Database& database_;
};

}  // namespace serpentine::store
