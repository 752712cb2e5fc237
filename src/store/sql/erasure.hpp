#pragma once

#include <set>

#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine::store {

// Removes all that the database says of a user. Their id stays behind, as other people's games refer to it.
void erase_user(sql::Connection& connection, const UserId& user, Time now);

// A game that reaches the archive after its player's deletion brings some of that back. `since` is any time at which
// all of these users still existed.
void erase_again_if_deleted(sql::Connection& connection, const std::set<UserId>& users, Time since);

}  // namespace serpentine::store
