#include <fmt/core.h>

#include <serpentine/async/log.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/migrate.hpp>
#include <serpentine/store/cluster/cluster_backend.hpp>
#include <serpentine/store/cluster/transfer.hpp>
#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/sqlite_backend.hpp>
#include <serpentine/store/sqlite/visit.hpp>

namespace serpentine {
namespace {

Task<> transfer_and_report(store::Backend& sqlite, const store::MigrationTarget& cluster, Time now) {
  const store::Transferred moved = co_await store::transfer(sqlite, cluster, now);
  fmt::print("Copied {} users, {} ended games and {} games in play.\n", moved.users, moved.ended_games,
             moved.live_games);
  fmt::print("Start the cluster's nodes now. The old folder will not serve again.\n");
}

}  // namespace

int run_migrate(const MigrateOptions& options) {
  set_log_level(LogLevel::warning);
  // A change that `admin` made to a table which had been copied already would be lost.
  const store::Visit visit(store::existing_database_file(options.data));
  EventLoop loop;
  const auto sqlite = store::make_sqlite_backend(loop, options.data, store::Purpose::migration);
  const store::MigrationTarget cluster = store::make_migration_target(loop, options.redis, options.postgres);
  loop.run(sqlite->open());
  loop.run(cluster.backend->open());
  try {
    loop.run(transfer_and_report(*sqlite, cluster, loop.now()));
  } catch (...) {
    loop.run(cluster.backend->close());
    throw;
  }
  loop.run(cluster.backend->close());
  return kExitDone;
}

}  // namespace serpentine
