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

  // The same two, for work that gives a result.
  template <typename Query, typename Result = std::invoke_result_t<Query, Connection&>>
  Task<Result> change(Query query) {
    std::optional<Result> result;
    co_await write([&](Connection& connection) { result.emplace(query(connection)); });
    co_return std::move(*result);
  }

  template <typename Query, typename Result = std::invoke_result_t<Query, Connection&>>
  Task<Result> ask(Query query) {
    std::optional<Result> result;
    co_await read([&](Connection& connection) { result.emplace(query(connection)); });
    co_return std::move(*result);
  }

  Task<Rows> select(std::string statement, Row parameters) {
    Rows rows;
    co_await read([&](Connection& connection) { rows = connection.query(statement, parameters); });
    co_return rows;
  }
};

}  // namespace serpentine::sql
