#pragma once

#include <unordered_map>

#include <boost/json/object.hpp>

#include <serpentine/services/context.hpp>
#include <serpentine/services/logs/followers.hpp>

namespace serpentine::services {

inline boost::json::object user_json(const User& user) {
  return {{"id", user.id}, {"name", user.name}};
}

// Reaches a user on all of their sockets, on whichever nodes those are.
class UserSockets {
 public:
  explicit UserSockets(Context& context) : context_(context) {}

  Task<> connect(Follower& socket);
  void disconnect(Follower& socket);

  Task<bool> is_online(const UserId& user);
  void tell(const UserId& user, const boost::json::object& message);
  void tell_agenda_changed(const UserId& user) { tell(user, {{"type", "agenda"}}); }

  // To the user's sockets on this node.
  void deliver(const UserId& user, const std::string& message);
  void deliver_agenda_changed(const UserId& user) { deliver(user, R"({"type":"agenda"})"); }

  // After this node may have missed messages, has each of its sockets read its agenda again.
  void make_up_for_lost_messages();

  // Closes those of the user's sockets here whose sessions no longer hold.
  Task<> check_sessions(UserId user);

 private:
  std::vector<Follower*> sockets_of(const UserId& user) const;

  Context& context_;
  std::unordered_map<UserId, std::vector<Follower*>> sockets_;
};

}  // namespace serpentine::services
