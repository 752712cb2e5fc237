#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/postgres/occupancy.hpp>
#include <serpentine/store/sql/settings.hpp>

namespace serpentine::store {
namespace {

// The number only has to be the same for all nodes, and not that of another lock.
constexpr std::int64_t kOccupancyLock = 7365727080;

// A node that is being turned away holds the lock for a moment.
constexpr int kTriesForVacancy = 20;

}  // namespace

void occupy_database(sql::Connection& connection) {
  connection.query("SELECT pg_advisory_lock_shared($1)", {kOccupancyLock});
  if (settings::find(connection, settings::kUnfinishedMove)) {
    throw Unavailable(
        "'serpentine migrate' has not finished filling this PostgreSQL database; let it finish, or run it again");
  }
}

bool reserve_vacant_database(sql::Connection& connection) {
  for (int tries = 0; tries < kTriesForVacancy; ++tries) {
    if (!connection.query("SELECT 1 WHERE pg_try_advisory_xact_lock($1)", {kOccupancyLock}).empty()) {
      return true;
    }
    connection.run_script("SELECT pg_sleep(0.05)");
  }
  return false;
}

}  // namespace serpentine::store
