#include <set>

#include <boost/json/serialize.hpp>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/store/user_channels.hpp>

namespace serpentine::services {

Task<> UserSockets::connect(Follower& socket) {
  const UserId& user = socket.user();
  if (user.empty()) {
    co_return;
  }
  std::vector<Follower*>& sockets = sockets_[user];
  sockets.push_back(&socket);
  if (sockets.size() == 1) {
    context_.backend.presence().enter(store::channel_of_user(user), user);
    co_await context_.backend.notifications().subscribe(store::channel_of_user(user));
  }
}

void UserSockets::disconnect(Follower& socket) {
  const UserId& user = socket.user();
  const auto found = sockets_.find(user);
  if (found == sockets_.end() || std::erase(found->second, &socket) == 0 || !found->second.empty()) {
    return;
  }
  sockets_.erase(found);
  // On shutdown nobody has left: the back end gives up this node's presence as a whole.
  if (!context_.stopping) {
    context_.backend.presence().leave(store::channel_of_user(user), user);
    context_.backend.notifications().unsubscribe(store::channel_of_user(user));
    // They may still have a socket on another node, so the matchmaker decides whether their ticket stays.
    context_.tasks.spawn(despite_outage(context_.backend.queue().set_check(user, context_.now())));
  }
}

std::vector<Follower*> UserSockets::sockets_of(const UserId& user) const {
  const auto found = sockets_.find(user);
  return found == sockets_.end() ? std::vector<Follower*>() : found->second;
}

Task<bool> UserSockets::is_online(const UserId& user) {
  co_return sockets_.contains(user) ||
      !(co_await context_.backend.presence().connected(store::channel_of_user(user))).empty();
}

void UserSockets::tell(const UserId& user, const boost::json::object& message) {
  context_.backend.notifications().send_notice(store::channel_of_user(user), boost::json::serialize(message));
}

void UserSockets::deliver(const UserId& user, const std::string& message) {
  for (Follower* socket : sockets_of(user)) {
    socket->send(make_message(message));
  }
}

void UserSockets::make_up_for_lost_messages() {
  for (const auto& [user, sockets] : sockets_) {
    deliver_agenda_changed(user);
  }
}

Task<> UserSockets::check_sessions(UserId user) {
  std::set<std::string> sessions;
  for (const Follower* socket : sockets_of(user)) {
    sessions.insert(socket->session());
  }
  for (const std::string& session : sessions) {
    const std::optional<User> found = co_await context_.backend.accounts().find_session(session);
    for (Follower* socket : !found || found->banned ? sockets_of(user) : std::vector<Follower*>()) {
      if (socket->session() == session) {
        socket->sign_out();
      }
    }
  }
}

}  // namespace serpentine::services
