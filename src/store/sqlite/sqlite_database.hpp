#pragma once

#include <serpentine/async/worker.hpp>
#include <serpentine/store/sql/database.hpp>
#include <serpentine/store/sqlite/files.hpp>
#include <serpentine/store/sqlite/sqlite_connection.hpp>

namespace serpentine::store {

// One thread writes, committing together all that has queued up meanwhile; another reads.
class SqliteDatabase final : public sql::Database {
 public:
  SqliteDatabase(Scheduler& scheduler, const std::filesystem::path& file);

  Task<> write(Work work) override;
  Task<> read(Work work) override;

 private:
  void commit_together(Worker::Batch batch);
  void checkpoint_if_due();

  LockFile visitors_;
  SqliteConnection writing_;
  SqliteConnection reading_;
  Worker writer_;
  Worker reader_;
};

}  // namespace serpentine::store
