#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/postgres/postgres_database.hpp>

namespace serpentine::store {
namespace {

constexpr Millis kWritePatience = std::chrono::seconds{15};
constexpr Millis kReadPatience = std::chrono::seconds{4};

// After a failure to connect, work fails at once for this long, and does not queue behind attempts that time out.
constexpr Millis kRetryDelay{500};

}  // namespace

PostgresDatabase::PostgresDatabase(Scheduler& scheduler, const std::string& url)
    : writing_(scheduler, url, kWritePatience), reading_(scheduler, url, kReadPatience) {
  check_postgres_url(url);
}

Task<> PostgresDatabase::write(Work work) {
  co_await writing_.run([&](sql::Connection& connection) {
    connection.run_script("BEGIN");
    work(connection);
    connection.run_script("COMMIT");
  });
}

Task<> PostgresDatabase::read(Work work) {
  return reading_.run(std::move(work));
}

Task<> PostgresDatabase::Lane::run(Work work) {
  co_await worker_.run([&] {
    const bool was_connected = connection_.has_value();
    try {
      run_on_connection(work);
    } catch (const Unavailable&) {
      // A connection can die unseen while it is idle, so it gets a second chance.
      if (!was_connected) {
        throw;
      }
      run_on_connection(work);
    }
  });
}

void PostgresDatabase::Lane::run_on_connection(const Work& work) {
  if (!connection_) {
    connect();
  }
  try {
    work(*connection_);
  } catch (...) {
    connection_.reset();  // Which also rolls back.
    throw;
  }
}

void PostgresDatabase::Lane::connect() {
  if (std::chrono::steady_clock::now() < retry_at_) {
    throw Unavailable(last_failure_);
  }
  try {
    connection_.emplace(url_, patience_);
  } catch (const Unavailable& error) {
    last_failure_ = error.what();
    retry_at_ = std::chrono::steady_clock::now() + kRetryDelay;
    throw;
  }
}

}  // namespace serpentine::store
