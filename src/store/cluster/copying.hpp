#pragma once

#include <serpentine/store/backend.hpp>

// Copying rows and live logs from SQLite into a cluster's stores.
namespace serpentine::store {

// The names go into statements, so they come from the target's own schema and not from the file.
struct CopiedTable {
  std::string name;
  std::string columns;
};

// Those that both have, in an order in which every foreign key points back.
Task<std::vector<CopiedTable>> tables_to_copy(sql::Database& from, sql::Database& to);

// All but those in which the database describes itself.
void empty_tables(sql::Connection& connection, const std::vector<CopiedTable>& tables);

Task<> copy_table(sql::Database& from, sql::Database& to, const CopiedTable& table);

// Throws unless every log is whole in the target afterwards.
Task<> copy_live_logs(Backend& from, LiveLog& to, Time now);

}  // namespace serpentine::store
