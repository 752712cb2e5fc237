#include <serpentine/store/sqlite/data_folder.hpp>
#include <serpentine/store/sqlite/sqlite_database.hpp>
#include <serpentine/store/sqlite/visit.hpp>

#include "harness.hpp"
#include "server_process.hpp"

namespace serpentine::store {
namespace {

class Sqlite : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directory(folder);
    database.emplace(loop, file);
    write("CREATE TABLE pages (filler TEXT)");
  }

  void TearDown() override {
    database.reset();
    std::filesystem::remove_all(folder);
  }

  void write(const std::string& script) {
    loop.run(database->write([&](sql::Connection& connection) { connection.run_script(script); }));
  }

  static std::int64_t rows_in(sql::Connection& connection) {
    return connection.query("SELECT count(*) FROM pages", {})[0][0].integer();
  }

  const std::filesystem::path folder = fresh_temporary_path();
  const std::filesystem::path file = folder / "test.db";
  EventLoop loop;
  std::optional<SqliteDatabase> database;
};

TEST_F(Sqlite, TheWriteAheadLogStaysSmall) {
  for (int commit = 0; commit < 100; ++commit) {
    write("INSERT INTO pages VALUES (hex(zeroblob(25000)))");
  }
  EXPECT_GT(std::filesystem::file_size(file), 4'000'000U);
  EXPECT_LT(std::filesystem::file_size(folder / "test.db-wal"), 700'000U);
}

TEST_F(Sqlite, AndShrinksAgainAfterALongReader) {
  const auto log_size = [&] { return std::filesystem::file_size(folder / "test.db-wal"); };
  SqliteConnection reader(file, SqliteConnection::Access::read_only);
  reader.transact([&] {
    rows_in(reader);
    for (int commit = 0; commit < 8; ++commit) {
      write("INSERT INTO pages VALUES (hex(zeroblob(500000)))");
    }
  });
  EXPECT_GT(log_size(), 8'000'000U);
  write("INSERT INTO pages VALUES ('')");
  write("INSERT INTO pages VALUES ('')");
  EXPECT_LE(log_size(), 4'194'304U);
}

TEST_F(Sqlite, NoCheckpointRunsBesideAVisitor) {
  const auto write_past_a_checkpoint = [&] {
    write("INSERT INTO pages VALUES (hex(zeroblob(500000)))");
    write("INSERT INTO pages VALUES ('')");  // Which waits for any checkpoint after the first.
  };
  {
    const Visit visit(file);
    write_past_a_checkpoint();
    EXPECT_LT(std::filesystem::file_size(file), 100'000U);
  }
  write_past_a_checkpoint();
  EXPECT_GT(std::filesystem::file_size(file), 1'000'000U);
}

TEST_F(Sqlite, AndAVisitorWritesOnlyWhileItKeepsCheckpointsOut) {
  const DataFolder store(folder);
  LockFile servers(visitors_lock_file(database_file(folder)));
  std::optional<bool> could_checkpoint;
  write_as_visitor(folder, [&](sql::Connection&) { could_checkpoint = servers.try_lock(); });
  EXPECT_EQ(could_checkpoint, false);
  EXPECT_TRUE(servers.try_lock());
}

TEST_F(Sqlite, AReadSeesOneMomentAndTheNextSeesTheLatest) {
  SqliteConnection other(file, SqliteConnection::Access::create_and_write);
  std::vector<std::int64_t> seen;
  loop.run(database->read([&](sql::Connection& connection) {
    seen.push_back(rows_in(connection));
    other.run_script("INSERT INTO pages VALUES ('')");
    seen.push_back(rows_in(connection));
  }));
  loop.run(database->read([&](sql::Connection& connection) { seen.push_back(rows_in(connection)); }));
  EXPECT_THAT(seen, ElementsAre(0, 0, 1));
}

}  // namespace
}  // namespace serpentine::store
