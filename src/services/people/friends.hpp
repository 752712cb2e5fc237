#pragma once

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/matching/quick_play.hpp>
#include <serpentine/store/sql/friendships.hpp>

namespace serpentine::services {

using store::friendships::Approach;
using store::friendships::Relation;

BOOST_DEFINE_ENUM_CLASS(Whereabouts, offline, online, playing)

struct Friend {
  User user;
  Whereabouts status = Whereabouts::offline;
  std::optional<GameId> public_game;
};

struct Circle : store::friendships::Circle {
  std::vector<Friend> located;  // The friends again, with where each is.
};

tl::unexpected<Refusal> not_friends();

// Friendships, blocks, mutes and invitations.
class Friends {
 public:
  Friends(Context& context, Games& games, UserSockets& user_sockets, QuickPlay& quick_play)
      : context_(context), games_(games), user_sockets_(user_sockets), quick_play_(quick_play) {}

  Task<Circle> circle_of(UserId user);

  // Accepts instead, if the other has asked.
  Task<Refusable<Approach>> ask(UserId user, UserId other);
  Task<> part(UserId user, UserId other);
  Task<> part_from_all(UserId user);

  // The tie is `blocked` or `muted`.
  Task<Refusable<void>> silence(UserId user, UserId other, store::relations::Tie tie);
  Task<> hear_again(UserId user, UserId other, store::relations::Tie tie);

  // Through `friends` and `agenda` messages.
  void tell_of_change(const UserId& user);

  // Whether the friend is online to hear of it.
  Task<Refusable<bool>> invite(User user, UserId other, GameId game);

 private:
  Task<> locate(Friend& person);

  Context& context_;
  Games& games_;
  UserSockets& user_sockets_;
  QuickPlay& quick_play_;
};

}  // namespace serpentine::services
