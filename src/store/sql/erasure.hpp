#pragma once

#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine::store {

// Removes all that the database says of a user. Their id stays behind, as other people's games refer to it.
void erase_user(sql::Connection& connection, const UserId& user, Time now);

}  // namespace serpentine::store
