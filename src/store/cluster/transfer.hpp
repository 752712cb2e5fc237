#pragma once

#include <serpentine/store/backend.hpp>

namespace serpentine::store {

struct Transferred {
  std::int64_t users = 0;
  std::int64_t ended_games = 0;
  std::int64_t live_games = 0;
};

// Copies a SQLite installation into a cluster that holds no other. Changes nothing in the source, and can be run
// again after an interruption, but is refused once it has finished. Both must be open.
Task<Transferred> transfer(Backend& sqlite, Backend& cluster, Time now);

}  // namespace serpentine::store
