#include <algorithm>

#include <fmt/format.h>

#include <serpentine/async/at_once.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/utf8.hpp>
#include <serpentine/store/cluster/copying.hpp>
#include <serpentine/store/lines.hpp>

namespace serpentine::store {
namespace {

constexpr int kRowsPerTransaction = 2000;
constexpr std::size_t kLogsCopiedAtOnce = 32;

// Damage can leave bytes that PostgreSQL refuses or stops at. JSON refuses their substitute, so the damage still shows.
std::string with_bad_bytes_substituted(std::string text) {
  constexpr char kSubstitute = '\x1a';
  for (std::size_t at = 0; at < text.size();) {
    const std::optional<Utf8Character> character = first_character(std::string_view(text).substr(at));
    if (character && character->code != 0) {
      at += character->bytes;
    } else {
      text[at++] = kSubstitute;
    }
  }
  return text;
}

// `head` is the log's row in live_logs.
Task<> copy_live_log(LiveLog& from, LiveLog& to, const sql::Row& head, Time now) {
  const LogId& id = head[0].text();
  const Slice slice = co_await from.read(id, 0, kAllEvents);
  NewLog log{id, slice.secret, slice.events, {head[1].text(), split_lines(head[2].text())}, now};
  // A newline, as left by damage or by mending, would make two events of one. To JSON a carriage return is the same.
  for (std::string& event : log.events) {
    std::ranges::replace(event, '\n', '\r');
  }
  const bool closed = head[3].integer() != 0 && !log.events.empty();
  std::string last;
  if (closed) {
    last = log.events.back();
    log.events.pop_back();  // Only an append queues a log for the archive.
  }
  if (co_await to.create(log) != Creation::created) {
    throw InvalidInput("that Redis has been used for these games before; use an empty one");
  }
  if (closed) {
    const Epoch epoch = (co_await to.heads({})).epoch;
    co_await to.append({id, epoch, slice.version - 1, {last}, std::nullopt, Listing{}, true});
  }
}

}  // namespace

Task<std::vector<CopiedTable>> tables_to_copy(sql::Database& from, sql::Database& to) {
  std::vector<CopiedTable> tables;
  for (const sql::Row& table :
       co_await from.select("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid", {})) {
    // There is no row for the live logs, or for a table of the operator's own.
    for (const sql::Row& names :
         co_await to.select("SELECT quote_ident(table_name), string_agg(quote_ident(column_name), ',') "
                            "FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = $1 "
                            "GROUP BY table_name",
                            table)) {
      tables.push_back({names[0].text(), names[1].text()});
    }
  }
  co_return tables;
}

void empty_tables(sql::Connection& connection, const std::vector<CopiedTable>& tables) {
  std::vector<std::string> names;
  for (const CopiedTable& table : tables) {
    if (table.name != "settings" && table.name != "schema_migrations") {
      names.push_back(table.name);
    }
  }
  connection.run_script(fmt::format("TRUNCATE {}", fmt::join(names, ",")));
}

Task<> copy_table(sql::Database& from, sql::Database& to, const CopiedTable& table) {
  const std::string select =
      fmt::format("SELECT {}, rowid FROM {} WHERE rowid > $1 ORDER BY rowid LIMIT $2", table.columns, table.name);
  for (std::int64_t last = 0;;) {
    sql::Rows rows = co_await from.select(select, {last, kRowsPerTransaction});
    if (rows.empty()) {
      co_return;
    }
    last = rows.back().back().integer();
    for (sql::Row& row : rows) {
      row.pop_back();
      for (sql::Value& value : row) {
        if (std::holds_alternative<std::string>(value.content())) {
          value = with_bad_bytes_substituted(value.text());
        }
      }
    }
    co_await to.write([&](sql::Connection& connection) {
      connection.insert(fmt::format("INSERT INTO {} ({})", table.name, table.columns), rows, "ON CONFLICT DO NOTHING");
    });
  }
}

Task<> copy_live_logs(Backend& from, LiveLog& to, Time now) {
  const sql::Rows heads = co_await from.database().select("SELECT id, code, members, closed FROM live_logs", {});
  co_await at_once(heads.size(), kLogsCopiedAtOnce,
                   [&](std::size_t index) { return copy_live_log(from.log(), to, heads[index], now); });
  std::vector<LogId> ids;
  ids.reserve(heads.size());
  for (const sql::Row& head : heads) {
    ids.push_back(head[0].text());
  }
  const Heads originals = co_await from.log().heads(ids);
  if ((co_await to.heads(ids)).versions != originals.versions) {
    throw Unavailable("Redis lost some of the games while they were being copied; run this again");
  }
}

}  // namespace serpentine::store
