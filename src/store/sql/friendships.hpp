#pragma once

#include <serpentine/store/sql/relations.hpp>

// The transactions by which users make and break their ties.
namespace serpentine::store::friendships {

BOOST_DEFINE_ENUM_CLASS(Relation, self, friends, asked, asking, blocked)

struct Approach {
  User user;
  Relation relation = Relation::asked;
};

struct Circle {
  std::vector<User> friends;
  std::vector<User> asking;
  std::vector<User> asked;
  std::vector<User> blocked;
  std::vector<User> muted;
};

// Without friends and askers who are banned.
Circle circle_of(sql::Connection& connection, const UserId& user);

// As the first of the two sees it, who is not told of being blocked.
std::optional<Relation> relation_in(const relations::Between& ties);

// Accepts instead, if the other has asked.
Refusable<Approach> ask(sql::Connection& connection, const UserId& user, const UserId& other, Time now);

// False if there was no friendship or request to end.
bool part(sql::Connection& connection, const UserId& user, const UserId& other);

// The tie is `blocked` or `muted`.
Refusable<void> silence(sql::Connection& connection, const UserId& user, const UserId& other, relations::Tie tie,
                        Time now);

}  // namespace serpentine::store::friendships
