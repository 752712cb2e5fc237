#pragma once

#include <set>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/events.hpp>

// Making a guest part of an account. The guest's row stays, as that of a deleted user which points to the account.
namespace serpentine::store::merging {

// Those who had to do with the guest, and must hear of the change.
struct Acquaintances {
  std::vector<User> blocked;
  std::vector<User> blockers;
  std::set<UserId> friends_and_requests;
};

// An account with its guests, or a guest alone.
struct Person {
  UserId current_id;
  std::vector<UserId> ids;
  std::vector<User> friends;
  bool exists = false;
  bool banned = false;
};

tl::unexpected<Refusal> no_such_guest();

Refusable<Acquaintances> merge(sql::Connection& connection, const UserId& guest, const UserId& account, Time now);

// The account that the user has become part of, or else the user.
UserId current_id(sql::Connection& connection, const UserId& user);

Person person_behind(sql::Connection& connection, const UserId& user);

std::vector<UserId> guests_of(sql::Connection& connection, const UserId& account);

// Hands over the archived games and tournaments, with their rating and dice. Those in which both took part stay the
// guest's, as nobody can be two entrants. It is called again for any that end after the merge.
void move_history(sql::Connection& connection, const UserId& guest, const UserId& account);

// For a tournament that has just been archived, after some of its people were brought into accounts.
void hand_over_tournament(sql::Connection& connection, const std::string& tournament);

}  // namespace serpentine::store::merging
