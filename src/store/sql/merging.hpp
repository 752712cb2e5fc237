#pragma once

#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/events.hpp>

// Making a guest part of an account. The guest's row stays, as that of a deleted user which points to the account.
namespace serpentine::store::merging {

// The caller has called hold_off_archiving(), and then locked both users.
void merge(sql::Connection& connection, const UserId& guest, const UserId& account, Time now);

// The account that the user has become part of, or else the user.
UserId current_id(sql::Connection& connection, const UserId& user);

std::vector<UserId> guests_of(sql::Connection& connection, const UserId& account);

// Hands over the archived games and tournaments, with their rating and dice. Those in which both took part stay the
// guest's, as nobody can be two entrants. It is called again for any that end after the merge.
void move_history(sql::Connection& connection, const UserId& guest, const UserId& account);

// For a tournament that has just been archived, after some of its people were brought into accounts.
void hand_over_tournament(sql::Connection& connection, const std::string& tournament);

}  // namespace serpentine::store::merging
