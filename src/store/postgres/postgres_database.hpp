#pragma once

#include <serpentine/async/worker.hpp>
#include <serpentine/store/postgres/postgres_session.hpp>

namespace serpentine::store {

// Two connections, each with its own thread, so that signing in does not wait behind the archive.
class PostgresDatabase final : public sql::Database {
 public:
  PostgresDatabase(Scheduler& scheduler, const std::string& url, Purpose purpose);

  Task<> write(Work work) override;
  Task<> read(Work work) override;

 private:
  PostgresSession writing_;
  PostgresSession reading_;
  Worker writer_;
  Worker reader_;
};

}  // namespace serpentine::store
