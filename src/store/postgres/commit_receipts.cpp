#include <fmt/core.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/store/postgres/commit_receipts.hpp>

namespace serpentine::store {

CommitReceipts::CommitReceipts() : writer_(std::stoll(random_hex(7), nullptr, 16)) {}

void CommitReceipts::begin(sql::Connection& connection) {
  ++number_;
  connection.run_script(fmt::format("BEGIN; SELECT pg_advisory_xact_lock({})", writer_));
}

void CommitReceipts::commit(sql::Connection& connection) const {
  // A receipt is of use for seconds. Each new writer clears away those of writers that are long gone.
  const char* clear_old =
      number_ == 1 ? "DELETE FROM commit_receipts WHERE written_at < now() - interval '7 days';" : "";
  connection.run_script(
      fmt::format("{} INSERT INTO commit_receipts (writer, number, written_at) VALUES ({}, {}, now()) "
                  "ON CONFLICT (writer) DO UPDATE SET number = excluded.number, written_at = now(); COMMIT",
                  clear_old, writer_, number_));
}

bool CommitReceipts::latest_was_committed(sql::Connection& connection) const {
  connection.query("SELECT pg_advisory_xact_lock($1)", {writer_});
  // The transaction in question may be the one that was to create the table.
  return connection.has_table("commit_receipts") &&
         !connection.query("SELECT 1 FROM commit_receipts WHERE writer = $1 AND number = $2", {writer_, number_})
              .empty();
}

}  // namespace serpentine::store
