#pragma once

#include <functional>
#include <unordered_map>

#include <boost/json/object.hpp>

#include <serpentine/services/context.hpp>
#include <serpentine/services/logs/followers.hpp>

namespace serpentine::services {

inline boost::json::object user_json(const User& user) {
  return {{"id", user.id}, {"name", user.name}};
}

// Users share notifications and presence with games, under names that no game can have.
constexpr char kUserChannelMark = '@';

// Reaches a user on all of their sockets, on whichever nodes those are.
class UserSockets {
 public:
  explicit UserSockets(Context& context) : context_(context) {}

  // Called when a user's last socket on this node has closed.
  std::function<void(const UserId&)> on_gone;

  Task<> connect(Follower& socket);
  void disconnect(Follower& socket);

  Task<bool> is_online(const UserId& user);
  void tell(const UserId& user, const boost::json::object& message);
  void tell_agenda_changed(const UserId& user) { tell(user, {{"type", "agenda"}}); }
  void deliver(const std::string& channel, const std::string& message);

  // Closes those of the user's sockets here whose sessions no longer hold.
  Task<> check_sessions(UserId user);

 private:
  std::vector<Follower*> sockets_of(const UserId& user) const;

  Context& context_;
  std::unordered_map<UserId, std::vector<Follower*>> sockets_;
};

}  // namespace serpentine::services
