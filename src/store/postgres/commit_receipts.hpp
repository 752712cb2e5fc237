#pragma once

#include <cstdint>

#include <serpentine/store/sql/connection.hpp>

namespace serpentine::store {

// Begins and commits one writer's transactions so that it can ask afterwards what became of the latest.
//
// Each stores its own number as it commits, at no further round trip. pg_xact_status() would need no table, but after a
// crash or a failover it can answer for another transaction that was given the same id.
class CommitReceipts {
 public:
  CommitReceipts();

  void begin(sql::Connection& connection);
  void commit(sql::Connection& connection) const;

  // Asked on a new connection. Waits for the transaction to end, if the server has not yet noticed the old one's loss.
  bool latest_was_committed(sql::Connection& connection) const;

 private:
  std::int64_t writer_;
  std::int64_t number_ = 0;
};

}  // namespace serpentine::store
