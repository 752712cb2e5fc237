#pragma once

#include <filesystem>
#include <memory>
#include <unordered_map>

#include <serpentine/store/sql/connection.hpp>

struct sqlite3;
struct sqlite3_stmt;

namespace serpentine::store {

class SqliteConnection final : public sql::Connection {
 public:
  // `write_as_is` leaves the journal mode alone, and is for a file that no other connection is writing to.
  enum class Access { read_only, write_as_is, create_and_write };

  SqliteConnection(const std::filesystem::path& file, Access access);
  SqliteConnection(SqliteConnection&&) = delete;  // SQLite keeps a pointer to it.

  sql::Dialect dialect() const override { return sql::Dialect::sqlite; }
  sql::Rows query(const std::string& statement, const sql::Row& parameters) override;
  void run_script(const std::string& script) override;

  template <class Work>
  void transact(const Work& work) {
    query(access_ == Access::read_only ? "BEGIN" : "BEGIN IMMEDIATE", {});
    try {
      work();
      query("COMMIT", {});
    } catch (...) {
      roll_back();
      throw;
    }
  }

  // Nothing else checkpoints, but for the closing of the last connection. After one that falls short, the log still
  // counts as long.
  void checkpoint();
  int pages_in_log() const { return pages_in_log_; }

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  sqlite3_stmt* prepared(const std::string& statement);
  void check(int result) const;
  void roll_back();

  std::filesystem::path file_;
  Access access_;
  int pages_in_log_ = 0;
  std::unique_ptr<sqlite3, Close> handle_;
  // Bounded, since statements are constants in the code.
  std::unordered_map<std::string, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace serpentine::store
