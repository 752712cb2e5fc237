#include <fmt/format.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/cluster/transfer.hpp>
#include <serpentine/store/lines.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::store {
namespace {

constexpr int kRowsPerTransaction = 2000;

// Copying again would bring back whatever the cluster has deleted since, such as a session that was ended.
Task<> refuse_if_complete(sql::Database& target) {
  if (!(co_await target.select("SELECT 1 FROM settings WHERE name = 'migrated_at'", {})).empty()) {
    throw InvalidInput("this installation has been moved into that cluster already; nothing was changed");
  }
}

Task<> mark_complete(sql::Database& target, Time now) {
  co_await target.write([&](sql::Connection& connection) {
    connection.query("INSERT INTO settings (name, value) VALUES ('migrated_at', $1) ON CONFLICT DO NOTHING",
                     {std::to_string(to_millis(now))});
  });
}

// The installation key marks the target as this installation's.
Task<> claim_target(Backend& sqlite, Backend& cluster) {
  if (cluster.installation_key() == sqlite.installation_key()) {
    co_return co_await refuse_if_complete(cluster.database());
  }
  co_await cluster.database().write([&](sql::Connection& connection) {
    if (!connection.query("SELECT 1 FROM users LIMIT 1", {}).empty()) {
      throw InvalidInput("that PostgreSQL database already holds another installation; use an empty one");
    }
    connection.query("UPDATE settings SET value = $1 WHERE name = 'installation_key'", {sqlite.installation_key()});
    // Or words that the operator took off the list would be back on it.
    connection.query("DELETE FROM filtered_words", {});
  });
}

// The names go into statements, so they come from the target's own schema and not from the file.
Task<> copy_table(sql::Database& from, sql::Database& to, const std::string& table) {
  const sql::Rows names = co_await to.select(
      "SELECT quote_ident(table_name), string_agg(quote_ident(column_name), ',') FROM information_schema.columns "
      "WHERE table_schema = current_schema() AND table_name = $1 GROUP BY table_name",
      {table});
  if (names.empty()) {
    co_return;  // The live logs, or a table of the operator's own.
  }
  const std::string& name = names[0][0].text();
  const std::string& columns = names[0][1].text();
  const std::string select =
      fmt::format("SELECT {}, rowid FROM {} WHERE rowid > $1 ORDER BY rowid LIMIT $2", columns, name);
  for (std::int64_t last = 0;;) {
    sql::Rows rows = co_await from.select(select, {last, kRowsPerTransaction});
    if (rows.empty()) {
      co_return;
    }
    last = rows.back().back().integer();
    for (sql::Row& row : rows) {
      row.pop_back();
    }
    co_await to.write([&](sql::Connection& connection) {
      connection.insert(fmt::format("INSERT INTO {} ({})", name, columns), rows, "ON CONFLICT DO NOTHING");
    });
  }
}

// `head` is the log's row in live_logs.
Task<> copy_live_log(Backend& sqlite, Backend& cluster, const sql::Row& head, Time now) {
  const LogId& id = head[0].text();
  // On a second run, what the cluster has since finished must not come back.
  const std::optional<TournamentId> tournament = tournaments::in_log(id);
  const char* find_ended = tournament ? "SELECT 1 FROM tournaments WHERE id = $1 AND events IS NOT NULL"
                                      : "SELECT 1 FROM games WHERE id = $1";
  if (!(co_await cluster.database().select(find_ended, {tournament.value_or(id)})).empty()) {
    co_return;
  }
  const Slice slice = co_await sqlite.log().read(id, 0, kAllEvents);
  NewLog log{id, slice.secret, slice.events, {head[1].text(), split_lines(head[2].text())}, now};
  const bool closed = head[3].integer() != 0;
  if (closed) {
    log.events.pop_back();  // Only an append queues a log for the archive.
  }
  if (co_await cluster.log().create(log) == Creation::code_taken) {
    throw InvalidInput("that Redis already holds another installation's rooms; use an empty one");
  }
  if (closed) {
    const Epoch epoch = (co_await cluster.log().heads({})).epoch;
    co_await cluster.log().append({id, epoch, slice.version - 1, {slice.events.back()}, std::nullopt, Listing{}, true});
  }
}

}  // namespace

Task<Transferred> transfer(Backend& sqlite, Backend& cluster, Time now) {
  sql::Database& source = sqlite.database();
  co_await claim_target(sqlite, cluster);
  // In the order of their creation, in which every foreign key points back.
  for (const sql::Row& table :
       co_await source.select("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid", {})) {
    co_await copy_table(source, cluster.database(), table[0].text());
  }
  const sql::Rows live = co_await source.select("SELECT id, code, members, closed FROM live_logs", {});
  for (const sql::Row& head : live) {
    co_await copy_live_log(sqlite, cluster, head, now);
  }
  co_await mark_complete(cluster.database(), now);
  const sql::Rows counts =
      co_await source.select("SELECT (SELECT count(*) FROM users), (SELECT count(*) FROM games)", {});
  co_return Transferred{counts[0][0].integer(), counts[0][1].integer(), std::ssize(live)};
}

}  // namespace serpentine::store
