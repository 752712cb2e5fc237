#pragma once

#include <functional>

#include <serpentine/async/task.hpp>
#include <serpentine/store/sql/connection.hpp>

namespace serpentine::sql {

// Runs SQL off the event loop.
class Database {
 public:
  using Work = std::function<void(Connection&)>;

  virtual ~Database() = default;

  // One transaction, durable on return. The work may be run again after a rollback.
  virtual Task<> write(Work work) = 0;
  virtual Task<> read(Work work) = 0;

  Task<Rows> select(std::string statement, Row parameters) {
    Rows rows;
    co_await read([&](Connection& connection) { rows = connection.query(statement, parameters); });
    co_return rows;
  }
};

}  // namespace serpentine::sql
