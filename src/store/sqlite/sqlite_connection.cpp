#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <sqlite3.h>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>

namespace serpentine::store {
namespace {

constexpr int kBusyTimeoutMillis = 2000;

int bind(sqlite3_stmt* statement, int index, const sql::Value& value) {
  if (const auto* text = std::get_if<std::string>(&value.content())) {
    return sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
  }
  return value.is_null() ? sqlite3_bind_null(statement, index) : sqlite3_bind_int64(statement, index, value.integer());
}

sql::Row read_row(sqlite3_stmt* statement) {
  sql::Row row(sqlite3_column_count(statement));
  for (int column = 0; column < static_cast<int>(row.size()); ++column) {
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_INTEGER) {
      row[column] = sqlite3_column_int64(statement, column);
    } else if (type != SQLITE_NULL) {
      const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
      row[column] = std::string(text, sqlite3_column_bytes(statement, column));
    }
  }
  return row;
}

}  // namespace

void SqliteConnection::Close::operator()(sqlite3* handle) const {
  sqlite3_close(handle);
}

void SqliteConnection::Close::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

SqliteConnection::SqliteConnection(const std::filesystem::path& file, Access access) : file_(file), access_(access) {
  const int flags = access == Access::read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(file.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(opened);
  check(result);
  sqlite3_busy_timeout(opened, kBusyTimeoutMillis);
  // Temporary files would need descriptors and disk just when those have run out.
  run_script("PRAGMA temp_store = MEMORY");
  if (access == Access::create_and_write) {
    run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    // A long reader, such as a backup, makes the log grow. This gives the room back.
    run_script("PRAGMA journal_size_limit = 4194304");
    // This takes the place of the automatic checkpoint, which would run inside COMMIT.
    const auto note_log_size = [](void* self, sqlite3*, const char*, int pages) {
      static_cast<SqliteConnection*>(self)->pages_in_log_ = pages;
      return SQLITE_OK;
    };
    sqlite3_wal_hook(opened, note_log_size, this);
  }
}

void SqliteConnection::checkpoint() {
  int logged = 0;
  int copied = 0;
  const int result = sqlite3_wal_checkpoint_v2(handle_.get(), nullptr, SQLITE_CHECKPOINT_PASSIVE, &logged, &copied);
  if (result == SQLITE_OK && copied == logged) {
    pages_in_log_ = 0;
  }
}

sql::Rows SqliteConnection::query(const std::string& statement, const sql::Row& parameters) {
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> running(prepared(statement), sqlite3_reset);
  for (int index = 0; index < static_cast<int>(parameters.size()); ++index) {
    check(bind(running.get(), index + 1, parameters[index]));
  }
  sql::Rows rows;
  int result = SQLITE_OK;
  while ((result = sqlite3_step(running.get())) == SQLITE_ROW) {
    rows.push_back(read_row(running.get()));
  }
  check(result);
  return rows;
}

void SqliteConnection::run_script(const std::string& script) {
  check(sqlite3_exec(handle_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* SqliteConnection::prepared(const std::string& statement) {
  auto& cached = statements_[statement];
  if (!cached) {
    // To SQLite $2 is a name, numbered by where it first appears; ?2 is the number.
    std::string numbered = statement;
    std::ranges::replace(numbered, '$', '?');
    sqlite3_stmt* made = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), numbered.c_str(), -1, SQLITE_PREPARE_PERSISTENT, &made, nullptr));
    cached.reset(made);
  }
  return cached.get();
}

void SqliteConnection::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_DONE) {
    return;
  }
  const std::string message = fmt::format("SQLite, in {}: {}", file_.string(), sqlite3_errmsg(handle_.get()));
  constexpr std::array kPassing = {SQLITE_FULL,  SQLITE_IOERR,    SQLITE_BUSY,    SQLITE_LOCKED,
                                   SQLITE_NOMEM, SQLITE_CANTOPEN, SQLITE_READONLY};
  if (std::ranges::find(kPassing, result) != kPassing.end()) {
    throw Unavailable(message);
  }
  throw std::runtime_error(message);
}

void SqliteConnection::roll_back() {
  // After some errors, a full disk among them, SQLite has rolled back by itself.
  if (sqlite3_get_autocommit(handle_.get()) == 0) {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

}  // namespace serpentine::store
