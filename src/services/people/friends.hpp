#pragma once

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/store/sql/relations.hpp>

namespace serpentine::services {

class QuickPlay;

BOOST_DEFINE_ENUM_CLASS(Whereabouts, offline, online, playing)
BOOST_DEFINE_ENUM_CLASS(Relation, self, friends, asked, asking, blocked)

struct Friend {
  User user;
  Whereabouts status = Whereabouts::offline;
  std::optional<GameId> public_game;
};

struct Circle {
  std::vector<Friend> friends;
  std::vector<User> asking;
  std::vector<User> asked;
  std::vector<User> blocked;
  std::vector<User> muted;
};

struct Approach {
  User user;
  Relation relation = Relation::asked;
};

tl::unexpected<Refusal> not_friends();
tl::unexpected<Refusal> no_such_user();

// As the first of the two sees it, who is not told of being blocked.
std::optional<Relation> relation_in(const store::relations::Between& ties);

// Friendships, blocks, mutes and invitations.
class Friends {
 public:
  static constexpr std::size_t kMaxFriends = 200;   // With requests, either way.
  static constexpr std::size_t kMaxSilenced = 500;  // Blocked, and as many muted.

  Friends(Context& context, Games& games, UserSockets& user_sockets, QuickPlay& quick_play)
      : context_(context), games_(games), user_sockets_(user_sockets), quick_play_(quick_play) {}

  Task<Circle> circle_of(UserId user);

  // Throws InvalidInput for a name of the wrong form.
  Task<std::optional<UserId>> find_by_name(std::string username);

  // Accepts instead, if the other has asked.
  Task<Refusable<Approach>> ask(UserId user, UserId other);
  Task<> part(UserId user, UserId other);
  Task<> part_from_all(UserId user);

  // The tie is `blocked` or `muted`.
  Task<Refusable<void>> silence(UserId user, UserId other, store::relations::Tie tie);
  Task<> hear_again(UserId user, UserId other, store::relations::Tie tie);

  // Whether the friend is online to hear of it.
  Task<Refusable<bool>> invite(User user, UserId other, GameId game);

 private:
  Task<> locate(Friend& person);
  void tell_of_change(const UserId& user);

  Context& context_;
  Games& games_;
  UserSockets& user_sockets_;
  QuickPlay& quick_play_;
};

}  // namespace serpentine::services
