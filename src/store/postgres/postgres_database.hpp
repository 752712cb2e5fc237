#pragma once

#include <optional>

#include <serpentine/async/worker.hpp>
#include <serpentine/store/postgres/postgres_connection.hpp>
#include <serpentine/store/sql/database.hpp>

namespace serpentine::store {

// Two connections, each with its own thread, so that signing in does not wait behind the archive.
class PostgresDatabase final : public sql::Database {
 public:
  PostgresDatabase(Scheduler& scheduler, const std::string& url);

  Task<> write(Work work) override;
  Task<> read(Work work) override;

 private:
  class Lane {
   public:
    Lane(Scheduler& scheduler, std::string url, Millis patience)
        : url_(std::move(url)), patience_(patience), worker_(scheduler) {}

    Task<> run(Work work);

   private:
    void run_on_connection(const Work& work);
    void connect();

    std::string url_;
    Millis patience_;
    std::optional<PostgresConnection> connection_;
    std::chrono::steady_clock::time_point retry_at_;
    std::string last_failure_;
    Worker worker_;
  };

  Lane writing_;
  Lane reading_;
};

}  // namespace serpentine::store
