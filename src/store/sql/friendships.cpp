#include <algorithm>

#include <fmt/core.h>

#include <serpentine/store/sql/friendships.hpp>
#include <serpentine/store/sql/users.hpp>

namespace serpentine::store::friendships {
namespace {

using relations::Tie;

// The other user. Both are locked, so that requests that cross are taken one at a time.
Refusable<User> lock_pair(sql::Connection& connection, const UserId& user, const UserId& other) {
  if (user == other) {
    return refuse(Code::bad_request, "That is you.");
  }
  const auto account = users::lock_both(connection, user, other);
  if (!account) {
    return no_such_user();
  }
  return account->user;
}

std::size_t friends_and_requests(sql::Connection& connection, const UserId& user) {
  return relations::from(connection, user, Tie::befriended).size() +
         relations::from(connection, user, Tie::asked).size();
}

Refusable<Relation> add_request(sql::Connection& connection, const UserId& user, const UserId& other, Time now) {
  const relations::Between ties = relations::between(connection, user, other);
  if (ties.blocked()) {
    return refuse(Code::not_allowed, "You cannot ask that player to be your friend.");
  }
  if (ties.friends() || ties.mine.contains(Tie::asked)) {
    return *relation_in(ties);
  }
  if (friends_and_requests(connection, user) >= relations::kMaxFriends) {
    return refuse(Code::too_many_people, fmt::format("You can have {} friends and requests.", relations::kMaxFriends));
  }
  if (ties.theirs.contains(Tie::asked)) {
    relations::part(connection, user, other);
    relations::add(connection, user, other, Tie::befriended, now);
    relations::add(connection, other, user, Tie::befriended, now);
    return Relation::friends;
  }
  if (relations::towards(connection, other, Tie::asked).size() >= relations::kMaxFriends) {
    return refuse(Code::too_many_people, "That player has too many requests waiting.");
  }
  relations::add(connection, user, other, Tie::asked, now);
  return Relation::asked;
}

}  // namespace

Circle circle_of(sql::Connection& connection, const UserId& user) {
  Circle circle{.friends = relations::from(connection, user, Tie::befriended),
                .asking = relations::towards(connection, user, Tie::asked),
                .asked = relations::from(connection, user, Tie::asked),
                .blocked = relations::from(connection, user, Tie::blocked),
                .muted = relations::from(connection, user, Tie::muted)};
  for (std::vector<User>* list : {&circle.friends, &circle.asking}) {
    std::erase_if(*list, [](const User& other) { return other.banned; });
  }
  return circle;
}

std::optional<Relation> relation_in(const relations::Between& ties) {
  if (ties.friends()) {
    return Relation::friends;
  }
  if (ties.mine.contains(Tie::blocked)) {
    return Relation::blocked;
  }
  if (ties.mine.contains(Tie::asked)) {
    return Relation::asked;
  }
  return ties.theirs.contains(Tie::asked) ? std::optional(Relation::asking) : std::nullopt;
}

Refusable<Approach> ask(sql::Connection& connection, const UserId& user, const UserId& other, Time now) {
  return lock_pair(connection, user, other).and_then([&](const User& found) -> Refusable<Approach> {
    if (found.banned) {
      return no_such_user();
    }
    return add_request(connection, user, other, now).transform([&](Relation made) { return Approach{found, made}; });
  });
}

bool part(sql::Connection& connection, const UserId& user, const UserId& other) {
  const bool both_exist = lock_pair(connection, user, other).has_value();
  const std::optional<Relation> before = relation_in(relations::between(connection, user, other));
  relations::part(connection, user, other);
  return both_exist && before && before != Relation::blocked;
}

Refusable<void> silence(sql::Connection& connection, const UserId& user, const UserId& other, Tie tie, Time now) {
  return lock_pair(connection, user, other).and_then([&](const User&) -> Refusable<void> {
    const std::vector<User> already = relations::from(connection, user, tie);
    if (already.size() >= relations::kMaxSilenced && std::ranges::count(already, other, &User::id) == 0) {
      return refuse(Code::too_many_people,
                    fmt::format("You can block {0} players, and mute {0}.", relations::kMaxSilenced));
    }
    if (tie == Tie::blocked) {
      relations::part(connection, user, other);
    }
    relations::add(connection, user, other, tie, now);
    return {};
  });
}

}  // namespace serpentine::store::friendships
