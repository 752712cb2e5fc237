#include <serpentine/base/crypto.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/cluster/copying.hpp>
#include <serpentine/store/cluster/transfer.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/postgres/occupancy.hpp>
#include <serpentine/store/redis/redis_client.hpp>
#include <serpentine/store/sql/settings.hpp>
#include <serpentine/store/sqlite/moved_folder.hpp>

namespace serpentine::store {
namespace {

// Refuses a database whose contents could matter to anyone. Gives the id of the move, which its attempts share.
std::string check_target(sql::Connection& target, const std::string& installation_key) {
  // The last transaction of an attempt that was killed may still be committing.
  target.run_script("LOCK TABLE settings IN EXCLUSIVE MODE");
  const bool is_same = settings::find(target, settings::kInstallationKey) == installation_key;
  const std::optional<std::string> unfinished = settings::find(target, settings::kUnfinishedMove);
  const bool has_users = !target.query("SELECT 1 FROM users LIMIT 1", {}).empty();
  if (is_same && settings::find(target, settings::kMigratedAt)) {
    throw InvalidInput("this installation has been moved into that cluster already; nothing was changed");
  }
  if (!is_same && (has_users || unfinished)) {
    throw InvalidInput("that PostgreSQL database already holds another installation; use an empty one");
  }
  if (has_users && !unfinished) {
    throw InvalidInput("that PostgreSQL database holds a copy that nodes may have served from; use an empty one");
  }
  if (!reserve_vacant_database(target)) {
    throw InvalidInput("nodes are connected to that PostgreSQL database; stop them, and start them after the move");
  }
  return unfinished.value_or(random_hex(16));
}

// Step 1, in PostgreSQL.
Task<std::string> claim_target(Backend& sqlite, sql::Database& target, const std::vector<CopiedTable>& tables) {
  const std::optional<MovedFolder> moved = co_await sqlite.database().ask(MovedFolder::find);
  co_return co_await target.change([&](sql::Connection& connection) {
    std::string move = check_target(connection, sqlite.installation_key());
    if (moved && moved->move != move) {
      moved->refuse();
    }
    empty_tables(connection, tables);
    connection.query("DELETE FROM settings WHERE name <> $1", {settings::kUnfinishedMoveLogs});
    settings::set(connection, settings::kInstallationKey, sqlite.installation_key());
    settings::set(connection, settings::kUnfinishedMove, move);
    return move;
  });
}

// Step 1, in Redis. The logs are noted before they are copied, so that the next attempt knows what it may remove.
Task<> claim_redis(const MigrationTarget& cluster, const std::vector<LogId>& logs) {
  sql::Database& target = cluster.backend->database();
  const std::string earlier = co_await target.ask([](sql::Connection& connection) {
    return settings::find(connection, settings::kUnfinishedMoveLogs).value_or("");
  });
  if ((co_await cluster.redis.run("discard_logs", {earlier})).number != 1) {
    throw InvalidInput("that Redis already holds games, of another installation or another move; use an empty one");
  }
  co_await target.write(
      [&](sql::Connection& connection) { settings::set(connection, settings::kUnfinishedMoveLogs, join_lines(logs)); });
}

// Step 4.
Task<> open_to_nodes(sql::Database& target, Time now) {
  co_await target.write([&](sql::Connection& connection) {
    // The folder's own mark is among what was copied if an earlier attempt got as far as step 3.
    MovedFolder::unmark(connection);
    settings::remove(connection, settings::kUnfinishedMove);
    settings::remove(connection, settings::kUnfinishedMoveLogs);
    settings::set(connection, settings::kMigratedAt, std::to_string(to_millis(now)));
  });
}

}  // namespace

Task<Transferred> transfer(Backend& sqlite, const MigrationTarget& cluster, Time now) {
  sql::Database& source = sqlite.database();
  sql::Database& target = cluster.backend->database();
  const std::vector<CopiedTable> tables = co_await tables_to_copy(source, target);
  std::vector<LogId> logs;
  for (const sql::Row& row : co_await source.select("SELECT id FROM live_logs", {})) {
    logs.push_back(row[0].text());
  }

  const MovedFolder mark{co_await claim_target(sqlite, target, tables), std::to_string(to_millis(now))};
  co_await claim_redis(cluster, logs);
  for (const CopiedTable& table : tables) {
    co_await copy_table(source, target, table);
  }
  co_await copy_live_logs(sqlite, cluster.backend->log(), now);
  co_await source.write([&](sql::Connection& connection) { mark.store(connection); });
  co_await open_to_nodes(target, now);

  const sql::Rows counts =
      co_await source.select("SELECT (SELECT count(*) FROM users), (SELECT count(*) FROM games)", {});
  co_return Transferred{counts[0][0].integer(), counts[0][1].integer(), std::ssize(logs)};
}

}  // namespace serpentine::store
