#pragma once

#include <set>

#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine::store {

// Removes all that the database says of a user but reports. Their id stays behind, as other people's games refer to it.
// Whatever adds rows about a user must first call users::lock(), and add none if they have gone; or use the two below.
void erase_user(sql::Connection& connection, const UserId& user, Time now);

// Until the transaction ends, or neither it nor an erasure would see the other. Call it first, so as not to deadlock.
void hold_off_erasures(sql::Connection& connection);

// The other side of that, for a change to what the archive says of a user. Call it first too.
void hold_off_archiving(sql::Connection& connection);

// A game that reaches the archive after its player's deletion brings some of that back. What belongs to a guest who
// was brought into an account goes to that.
void erase_again_if_deleted(sql::Connection& connection, const std::set<UserId>& users);

}  // namespace serpentine::store
