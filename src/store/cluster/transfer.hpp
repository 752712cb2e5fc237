#pragma once

#include <serpentine/store/cluster/cluster_backend.hpp>

namespace serpentine::store {

struct Transferred {
  std::int64_t users = 0;
  std::int64_t ended_games = 0;
  std::int64_t live_games = 0;
};

// Moves a SQLite installation into a cluster that holds no other. Both must be open, for Purpose::migration.
//
// Wherever it is interrupted, at most one of the two can serve, and running it again finishes the move:
//   1. The cluster is marked as unfinished, which keeps nodes out, and emptied of any earlier attempt.
//   2. Everything is copied. Up to here the folder can still serve.
//   3. The folder is marked as moved, and never serves again.
//   4. The cluster's mark is removed. From here on a further run is refused.
Task<Transferred> transfer(Backend& sqlite, const MigrationTarget& cluster, Time now);

}  // namespace serpentine::store
