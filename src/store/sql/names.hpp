#pragma once

#include <string>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>

// Who may be called what. Guests may share a name, but nobody's looks like that of another's account.
// Every name here is one from clean_name().
namespace serpentine::store::names {

// A transaction that gives a name calls one of these first, before it locks a user, so that nodes take turns.
void lock_for_guest(sql::Connection& connection);
void lock_for_account(sql::Connection& connection);

// The wanted name, marked as a guest's if it looks like an account's.
std::string free_for_guest(sql::Connection& connection, const std::string& wanted);

// Each gives the name that the guest now has, which is marked likewise.
std::string name_new_guest(sql::Connection& connection, const User& guest, Time now);
std::string rename_guest(sql::Connection& connection, const UserId& guest, const std::string& wanted, Time now);

// False if another account has the name, or one like it. Guests who have one like it get theirs marked.
bool give_to_account(sql::Connection& connection, const UserId& user, const std::string& name, Time now);

// Before the operator renames a user, who then cannot take the old name back.
void withdraw(sql::Connection& connection, const UserId& user);
bool was_withdrawn(sql::Connection& connection, const UserId& user, const std::string& name);

// For a database from before names were compared. Accounts that look alike keep their names, to sign in with.
void index_existing(sql::Connection& connection);

}  // namespace serpentine::store::names
