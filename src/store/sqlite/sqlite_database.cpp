#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/sqlite/sqlite_database.hpp>
#include <serpentine/store/sqlite/visit.hpp>

namespace serpentine::store {
namespace {

// A synced commit costs as much processor time as several moves.
constexpr Millis kCommitSpacing{8};

// Moves wait while the write-ahead log is copied into the file. SQLite's own 1,000 pages take 20 ms; these fit between
// two commits. Another thread must not do it: before 3.51.3, a checkpoint beside a writer can lose a transaction.
constexpr int kPagesPerCheckpoint = 128;

}  // namespace

SqliteDatabase::SqliteDatabase(Scheduler& scheduler, const std::filesystem::path& file)
    : visitors_(visitors_lock_file(file)),
      writing_(file, SqliteConnection::Access::create_and_write),
      reading_(file, SqliteConnection::Access::read_only),
      writer_(scheduler, {.run = [this](Worker::Batch batch) { commit_together(batch); },
                          .tidy_up = [this] { checkpoint_if_due(); },
                          .spacing = kCommitSpacing}),
      reader_(scheduler) {
  // Opens the reader's files now, while there are descriptors to spare.
  reading_.query("SELECT count(*) FROM sqlite_schema", {});
}

Task<> SqliteDatabase::write(Work work) {
  co_await writer_.run([&] { work(writing_); });
}

Task<> SqliteDatabase::read(Work work) {
  co_await reader_.run([&] {
    // Outside a transaction, each statement would take the locks afresh and find its cache emptied by a commit.
    reading_.transact([&] { work(reading_); });
  });
}

// While a visitor is writing, the checkpoint is put off until after a later commit.
void SqliteDatabase::checkpoint_if_due() {
  if (writing_.pages_in_log() >= kPagesPerCheckpoint && visitors_.try_lock()) {
    writing_.checkpoint();
    visitors_.unlock();
  }
}

void SqliteDatabase::commit_together(Worker::Batch batch) {
  const auto fail_all = [&] {
    for (Worker::Job* job : batch) {
      job->error = std::current_exception();
    }
  };
  try {
    writing_.transact([&] {
      for (Worker::Job* job : batch) {
        job->work();
      }
    });
  } catch (const Unavailable&) {
    fail_all();
  } catch (...) {
    if (batch.size() == 1) {
      return fail_all();
    }
    // One job is at fault, and the others should not suffer for it.
    for (std::size_t index = 0; index < batch.size(); ++index) {
      commit_together(batch.subspan(index, 1));
    }
  }
}

}  // namespace serpentine::store
