#pragma once

#include <string>

#include <serpentine/store/sql/connection.hpp>

namespace serpentine::sql {

// Brings the schema up to date. Call it inside a transaction. Refuses a schema from a later version.
void migrate(Connection& connection);

// Whether version 0.1.0 can still open it.
bool is_of_first_release(Connection& connection);

// For a tool that must not migrate under a running server.
void require_current_schema(Connection& connection);

// Creates the key on first use.
std::string installation_key(Connection& connection);

}  // namespace serpentine::sql
