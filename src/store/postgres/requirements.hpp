#pragma once

#include <serpentine/store/sql/connection.hpp>

namespace serpentine::store {

// Throws, saying what to change, unless this role can keep an installation in this database.
void require_suitable_database(sql::Connection& connection);

}  // namespace serpentine::store
