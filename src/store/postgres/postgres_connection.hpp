#pragma once

#include <chrono>
#include <memory>
#include <unordered_map>

#include <serpentine/base/time.hpp>
#include <serpentine/store/sql/connection.hpp>

struct pg_conn;

namespace serpentine::store {

// Throws InvalidInput, without repeating the text, unless libpq can read it.
void check_postgres_url(const std::string& url);

class PostgresConnection final : public sql::Connection {
 public:
  // Throws Unavailable. So does a statement that takes longer than `patience`, even if the server is frozen.
  PostgresConnection(const std::string& url, Millis patience);

  sql::Dialect dialect() const override { return sql::Dialect::postgres; }
  sql::Rows query(const std::string& statement, const sql::Row& parameters) override;
  void run_script(const std::string& script) override;
  void run_unhurried(const std::function<void()>& work) override;

 private:
  struct Close {
    void operator()(pg_conn* handle) const;
  };

  void set_limits(Millis for_statement, Millis between_statements);
  const std::string& prepared(const std::string& statement);
  sql::Rows collect(bool sent);
  void wait_for_result(std::chrono::steady_clock::time_point deadline);
  [[noreturn]] void fail_as_unavailable() const;

  std::unique_ptr<pg_conn, Close> handle_;
  Millis patience_;
  // Bounded, since statements are constants in the code.
  std::unordered_map<std::string, std::string> prepared_names_;
};

}  // namespace serpentine::store
