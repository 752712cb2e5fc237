#pragma once

#include <optional>

#include <serpentine/store/postgres/commit_receipts.hpp>
#include <serpentine/store/postgres/postgres_connection.hpp>
#include <serpentine/store/purpose.hpp>
#include <serpentine/store/sql/database.hpp>

namespace serpentine::store {

// A connection that is made again whenever it is lost. Blocks, and is for one thread.
class PostgresSession {
 public:
  using Work = sql::Database::Work;

  // Throws InvalidInput for a URL that cannot be read. Connects when it is first used.
  PostgresSession(std::string url, Millis patience, Purpose purpose);

  void read(const Work& work);

  // One transaction. The work is run again only if it is known not to have been committed.
  void write(const Work& work);

 private:
  void run(const Work& work);
  void connect();
  bool find_out_whether_committed();

  std::string url_;
  Millis patience_;
  Purpose purpose_;
  CommitReceipts receipts_;
  std::optional<PostgresConnection> connection_;
  std::chrono::steady_clock::time_point retry_at_;
  std::string last_failure_;
};

}  // namespace serpentine::store
