#include <fmt/core.h>

#include <serpentine/async/log.hpp>
#include <serpentine/cli/exit_status.hpp>
#include <serpentine/cli/migrate.hpp>
#include <serpentine/store/cluster/cluster_backend.hpp>
#include <serpentine/store/cluster/transfer.hpp>
#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/sqlite_backend.hpp>

namespace serpentine {
namespace {

Task<> transfer_and_report(store::Backend& sqlite, store::Backend& cluster, Time now) {
  const store::Transferred moved = co_await store::transfer(sqlite, cluster, now);
  fmt::print("Copied {} users, {} ended games and {} games in play.\n", moved.users, moved.ended_games,
             moved.live_games);
  fmt::print("Start the cluster's nodes now, and do not serve from the old folder again.\n");
}

}  // namespace

int run_migrate(const MigrateOptions& options) {
  set_log_level(LogLevel::warning);
  store::existing_database_file(options.data);
  EventLoop loop;
  const auto sqlite = store::make_sqlite_backend(loop, options.data);
  const auto cluster = store::make_cluster_backend(loop, options.redis, options.postgres);
  loop.run(sqlite->open());
  loop.run(cluster->open());
  try {
    loop.run(transfer_and_report(*sqlite, *cluster, loop.now()));
  } catch (...) {
    loop.run(cluster->close());
    throw;
  }
  loop.run(cluster->close());
  return kExitDone;
}

}  // namespace serpentine
