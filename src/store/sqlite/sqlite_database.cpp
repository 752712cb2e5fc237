#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/sqlite/sqlite_database.hpp>

namespace serpentine::store {
namespace {

// A synced commit costs as much processor time as several moves.
constexpr Millis kCommitSpacing{6};

}  // namespace

SqliteDatabase::SqliteDatabase(Scheduler& scheduler, const std::filesystem::path& file)
    : writing_(file, SqliteConnection::Access::create_and_write),
      reading_(file, SqliteConnection::Access::read_only),
      writer_(
          scheduler, [this](Worker::Batch batch) { commit_together(batch); }, kCommitSpacing),
      reader_(scheduler) {
  // Opens the reader's files now, while there are descriptors to spare.
  reading_.query("SELECT count(*) FROM sqlite_schema", {});
}

Task<> SqliteDatabase::write(Work work) {
  co_await writer_.run([&] { work(writing_); });
}

Task<> SqliteDatabase::read(Work work) {
  co_await reader_.run([&] { work(reading_); });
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
