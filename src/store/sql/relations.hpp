#pragma once

#include <map>
#include <set>
#include <vector>

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/sql/connection.hpp>
#include <serpentine/table/commands.hpp>

// What one user is to another. Each tie points one way, so a friendship is two of them.
namespace serpentine::store::relations {

constexpr std::size_t kMaxFriends = 200;   // With requests, either way.
constexpr std::size_t kMaxSilenced = 500;  // Blocked, and as many muted.

BOOST_DEFINE_ENUM_CLASS(Tie, asked, befriended, blocked, muted)

struct Between {
  std::set<Tie> mine;    // From the first user to the second.
  std::set<Tie> theirs;  // The other way.

  bool friends() const { return mine.contains(Tie::befriended); }
  bool blocked() const { return mine.contains(Tie::blocked) || theirs.contains(Tie::blocked); }
  bool i_hear_them() const { return !blocked() && !mine.contains(Tie::muted); }
  bool they_hear_me() const { return !blocked() && !theirs.contains(Tie::muted); }
};

Between between(sql::Connection& connection, const UserId& me, const UserId& them);
bool are_all_friends(sql::Connection& connection, const std::vector<UserId>& users);

// By name.
std::vector<User> from(sql::Connection& connection, const UserId& user, Tie tie);
std::vector<User> towards(sql::Connection& connection, const UserId& user, Tie tie);

// Those who are neither muted nor banned.
std::vector<User> friends_heard_by(sql::Connection& connection, const UserId& user);

// Those of the authors who exist, are not banned, and are heard by the reader.
std::map<UserId, User> heard_by(sql::Connection& connection, const UserId& reader, const std::set<UserId>& authors);

std::vector<UserId> who_hear(sql::Connection& connection, const UserId& author, std::vector<UserId> readers);

table::Blocks blocks_of(sql::Connection& connection, const UserId& user);

// Both are harmless twice.
void add(sql::Connection& connection, const UserId& from, const UserId& to, Tie tie, Time now);
void remove(sql::Connection& connection, const UserId& from, const UserId& to, Tie tie);

// Ends a friendship, and any request either way.
void part(sql::Connection& connection, const UserId& one, const UserId& other);

}  // namespace serpentine::store::relations
