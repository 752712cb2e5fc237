#pragma once

#include <serpentine/store/sql/connection.hpp>

// A database is either in use or being filled by `migrate`, never both: what a node stored in half a copy would be lost
// when `migrate` began again.
namespace serpentine::store {

// Keeps `migrate` out for as long as the connection lasts. Throws Unavailable if a move is unfinished.
void occupy_database(sql::Connection& connection);

// False if the database is occupied. If not, nobody can occupy it until the transaction ends.
bool reserve_vacant_database(sql::Connection& connection);

}  // namespace serpentine::store
