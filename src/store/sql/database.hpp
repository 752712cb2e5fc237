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

  // The same two, for `query(connection, arguments...)`, whose result they give. The arguments are not copied, so
  // await the call at once.
  template <typename Query, typename... Arguments>
  auto change(Query query, const Arguments&... arguments) {
    return run(&Database::write, std::move(query), arguments...);
  }

  template <typename Query, typename... Arguments>
  auto ask(Query query, const Arguments&... arguments) {
    return run(&Database::read, std::move(query), arguments...);
  }

  Task<Rows> select(std::string statement, Row parameters) {
    Rows rows;
    co_await read([&](Connection& connection) { rows = connection.query(statement, parameters); });
    co_return rows;
  }

 private:
  template <typename Query, typename... Arguments,
            typename Result = std::invoke_result_t<Query, Connection&, const Arguments&...>>
  Task<Result> run(Task<> (Database::*way)(Work), Query query, const Arguments&... arguments) {
    if constexpr (std::is_void_v<Result>) {
      co_await (this->*way)([&](Connection& connection) { query(connection, arguments...); });
    } else {
      std::optional<Result> result;
      co_await (this->*way)([&](Connection& connection) { result.emplace(query(connection, arguments...)); });
      co_return std::move(*result);
    }
  }
};

}  // namespace serpentine::sql
