#include <algorithm>

#include <serpentine/async/at_once.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::services {
namespace {

namespace friendships = store::friendships;
namespace relations = store::relations;
using relations::Tie;

constexpr std::size_t kFriendsLocatedAtOnce = 16;

}  // namespace

tl::unexpected<Refusal> not_friends() {
  return refuse(Code::not_friends, "That is only for friends.");
}

Task<Circle> Friends::circle_of(UserId user) {
  Circle circle{co_await context_.database().ask(friendships::circle_of, user)};
  for (std::vector<User>* strangers : {&circle.asking, &circle.asked, &circle.blocked, &circle.muted}) {
    for (User& stranger : *strangers) {
      stranger = context_.name_filter.for_strangers(stranger);
    }
  }
  for (const User& other : circle.friends) {
    circle.located.push_back({.user = other});
  }
  co_await at_once(circle.located.size(), kFriendsLocatedAtOnce,
                   [&](std::size_t index) { return locate(circle.located[index]); });
  co_return circle;
}

Task<> Friends::locate(Friend& person) {
  const User& user = person.user;
  if (!co_await user_sockets_.is_online(user.id)) {
    co_return;
  }
  person.status = Whereabouts::online;
  person.public_game = co_await store::public_game_of(context_.log(), user.id);
  // Being in an unfinished game is not enough: it may have lain idle for days.
  for (const GameId& game : co_await context_.log().logs_of(user.id)) {
    if (std::ranges::count(co_await context_.backend.presence().connected(game), user.id) > 0) {
      person.status = Whereabouts::playing;
      break;
    }
  }
}

void Friends::tell_of_change(const UserId& user) {
  user_sockets_.tell(user, {{"type", "friends"}});
  user_sockets_.tell_agenda_changed(user);
}

Task<Refusable<Approach>> Friends::ask(UserId user, UserId other) {
  auto approach = co_await context_.database().change(friendships::ask, user, other, context_.now());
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
  if (co_await context_.database().change(friendships::part, user, other)) {
    tell_of_change(user);
    tell_of_change(other);
  }
}

Task<> Friends::part_from_all(UserId user) {
  for (const User& other : co_await context_.database().ask(relations::from, user, Tie::befriended)) {
    co_await part(user, other.id);
  }
}

Task<Refusable<void>> Friends::silence(UserId user, UserId other, Tie tie) {
  if (tie == Tie::blocked) {
    co_await part(user, other);
  }
  const auto silenced = co_await context_.database().change(friendships::silence, user, other, tie, context_.now());
  if (silenced) {
    tell_of_change(user);
    if (tie == Tie::blocked) {
      co_await quick_play_.avoid(user, other);
    }
  }
  co_return silenced;
}

Task<> Friends::hear_again(UserId user, UserId other, Tie tie) {
  co_await context_.database().change(relations::remove, user, other, tie);
  tell_of_change(user);
}

Task<Refusable<bool>> Friends::invite(User user, UserId other, GameId game) {
  const auto allowed = (co_await games_.current(game)).and_then([&](const GameHandle& room) {
    return table::require_may_invite(*room->state(), user.id);
  });
  if (!allowed) {
    co_return tl::unexpected(allowed.error());
  }
  const relations::Between ties = co_await context_.database().ask(relations::between, user.id, other);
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
