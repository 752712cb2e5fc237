#include <algorithm>

#include <fmt/core.h>

#include <serpentine/async/at_once.hpp>
#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

namespace relations = store::relations;
using relations::Tie;

constexpr std::size_t kFriendsLocatedAtOnce = 16;

// The other user. Both are locked, so that requests that cross are taken one at a time.
Refusable<User> lock_pair(sql::Connection& connection, const UserId& user, const UserId& other) {
  if (user == other) {
    return refuse(Code::bad_request, "That is you.");
  }
  const auto account = store::users::lock_both(connection, user, other);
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
  if (friends_and_requests(connection, user) >= Friends::kMaxFriends) {
    return refuse(Code::too_many_people, fmt::format("You can have {} friends and requests.", Friends::kMaxFriends));
  }
  if (ties.theirs.contains(Tie::asked)) {
    relations::part(connection, user, other);
    relations::add(connection, user, other, Tie::befriended, now);
    relations::add(connection, other, user, Tie::befriended, now);
    return Relation::friends;
  }
  if (relations::towards(connection, other, Tie::asked).size() >= Friends::kMaxFriends) {
    return refuse(Code::too_many_people, "That player has too many requests waiting.");
  }
  relations::add(connection, user, other, Tie::asked, now);
  return Relation::asked;
}

Circle read_circle(sql::Connection& connection, const UserId& user) {
  Circle circle{.asking = relations::towards(connection, user, Tie::asked),
                .asked = relations::from(connection, user, Tie::asked),
                .blocked = relations::from(connection, user, Tie::blocked),
                .muted = relations::from(connection, user, Tie::muted)};
  std::erase_if(circle.asking, [](const User& other) { return other.banned; });
  for (User& other : relations::from(connection, user, Tie::befriended)) {
    if (!other.banned) {
      circle.friends.push_back({.user = std::move(other)});
    }
  }
  return circle;
}

}  // namespace

tl::unexpected<Refusal> not_friends() {
  return refuse(Code::not_friends, "That is only for friends.");
}

tl::unexpected<Refusal> no_such_user() {
  return refuse(Code::not_found, "There is no such player.");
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

Task<Circle> Friends::circle_of(UserId user) {
  Circle circle =
      co_await context_.database().ask([&](sql::Connection& connection) { return read_circle(connection, user); });
  for (std::vector<User>* strangers : {&circle.asking, &circle.asked, &circle.blocked, &circle.muted}) {
    for (User& stranger : *strangers) {
      stranger = context_.name_filter.for_strangers(stranger);
    }
  }
  co_await at_once(circle.friends.size(), kFriendsLocatedAtOnce,
                   [&](std::size_t index) { return locate(circle.friends[index]); });
  co_return circle;
}

Task<> Friends::locate(Friend& person) {
  const UserId& id = person.user.id;
  if (!co_await user_sockets_.is_online(id)) {
    co_return;
  }
  person.status = Whereabouts::online;
  // Being in an unfinished game is not enough: it may have lain idle for days.
  for (const GameId& game : co_await context_.log().logs_of(id)) {
    if (std::ranges::count(co_await context_.backend.presence().connected(game), id) > 0) {
      person.status = Whereabouts::playing;
      break;
    }
  }
  person.public_game = co_await store::public_game_of(context_.log(), id);
}

Task<std::optional<UserId>> Friends::find_by_name(std::string username) {
  const std::string key = name_key(clean_name(username));
  const auto account = co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::users::find_by_key(connection, key); });
  co_return account.transform([](const store::users::Account& found) { return found.user.id; });
}

void Friends::tell_of_change(const UserId& user) {
  user_sockets_.tell(user, {{"type", "friends"}});
  user_sockets_.tell_agenda_changed(user);
}

Task<Refusable<Approach>> Friends::ask(UserId user, UserId other) {
  const Time now = context_.now();
  auto approach = co_await context_.database().change([&](sql::Connection& connection) -> Refusable<Approach> {
    return lock_pair(connection, user, other).and_then([&](const User& found) -> Refusable<Approach> {
      if (found.banned) {
        return no_such_user();
      }
      return add_request(connection, user, other, now).transform([&](Relation made) { return Approach{found, made}; });
    });
  });
  if (approach) {
    tell_of_change(user);
    tell_of_change(other);
    if (approach->relation != Relation::friends) {
      approach->user = context_.name_filter.for_strangers(approach->user);
    }
  }
  co_return approach;
}

Task<> Friends::part(UserId user, UserId other) {
  const bool parted = co_await context_.database().change([&](sql::Connection& connection) {
    const bool exist = lock_pair(connection, user, other).has_value();
    const bool tied = exist && relation_in(relations::between(connection, user, other)).value_or(Relation::blocked) !=
                                   Relation::blocked;
    relations::part(connection, user, other);
    return tied;
  });
  if (parted) {
    tell_of_change(user);
    tell_of_change(other);
  }
}

Task<> Friends::part_from_all(UserId user) {
  const Circle circle =
      co_await context_.database().ask([&](sql::Connection& connection) { return read_circle(connection, user); });
  for (const Friend& person : circle.friends) {
    co_await part(user, person.user.id);
  }
}

Task<Refusable<void>> Friends::silence(UserId user, UserId other, Tie tie) {
  if (tie == Tie::blocked) {
    co_await part(user, other);
  }
  const Time now = context_.now();
  const auto silenced = co_await context_.database().change([&](sql::Connection& connection) {
    return lock_pair(connection, user, other).and_then([&](const User&) -> Refusable<void> {
      const std::vector<User> already = relations::from(connection, user, tie);
      if (already.size() >= kMaxSilenced && std::ranges::count(already, other, &User::id) == 0) {
        return refuse(Code::too_many_people, fmt::format("You can block {0} players, and mute {0}.", kMaxSilenced));
      }
      if (tie == Tie::blocked) {
        relations::part(connection, user, other);  // Again, in case they have asked meanwhile.
      }
      relations::add(connection, user, other, tie, now);
      return {};
    });
  });
  if (silenced) {
    tell_of_change(user);
    if (tie == Tie::blocked) {
      co_await quick_play_.avoid(user, other);
    }
  }
  co_return silenced;
}

Task<> Friends::hear_again(UserId user, UserId other, Tie tie) {
  co_await context_.database().write(
      [&](sql::Connection& connection) { relations::remove(connection, user, other, tie); });
  tell_of_change(user);
}

Task<Refusable<bool>> Friends::invite(User user, UserId other, GameId game) {
  const Refusable<GameHandle> room = co_await games_.current(game);
  if (!room) {
    co_return tl::unexpected(room.error());
  }
  const table::State& state = *(*room)->state();
  if (!state.is_welcome(user.id)) {
    co_return refuse(Code::not_seated, "You have no seat in this game.");
  }
  if (state.settings.is_public || state.settings.fixture) {
    co_return refuse(Code::not_allowed, "Nobody can be invited to a public game or a tournament's.");
  }
  if (state.status != table::Status::waiting) {
    co_return refuse(Code::already_started, "This game has already started.");
  }
  const relations::Between ties = co_await context_.database().ask(
      [&](sql::Connection& connection) { return relations::between(connection, user.id, other); });
  if (!ties.friends()) {
    co_return not_friends();
  }
  co_await store::inbox::put(context_.backend.chat_log(), store::inbox::Kind::invitation, other,
                             {user.id, context_.now(), game});
  if (ties.they_hear_me()) {
    user_sockets_.tell_agenda_changed(other);
    user_sockets_.tell(other, {{"type", "invite"}, {"from", user_json(user)}, {"game", game}});
  }
  co_return co_await user_sockets_.is_online(other);
}

}  // namespace serpentine::services
