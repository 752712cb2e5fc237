#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include <serpentine/base/ids.hpp>

namespace serpentine::services {

// Serialised once, however many sockets it goes to.
using Message = std::shared_ptr<const std::string>;

inline Message make_message(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

// A socket, as the services see it. It must stop following before it goes away.
class Follower {
 public:
  virtual ~Follower() = default;

  // Empty for a spectator who has not signed in.
  virtual const UserId& user() const = 0;

  // The hash of the token that it was opened with.
  virtual const std::string& session() const = 0;

  // Queues the message. Must not call back into the services.
  virtual void send(const Message& message) = 0;

  // Says so and closes. Must not call back into the services either.
  virtual void sign_out() = 0;
};

// The sockets on this node that follow one log. A role says what its follower is shown.
template <class Role>
class Followers {
 public:
  struct Entry {
    Follower* follower;
    Role role;
    std::optional<std::size_t> shown;  // The hash of the last view that it was sent.
  };

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }
  bool empty() const { return entries_.empty(); }

  // Those in front hear first, however large the crowd behind them.
  void add(Follower& follower, Role role, bool in_front = false) {
    entries_.insert(in_front ? entries_.begin() : entries_.end(), {&follower, std::move(role)});
  }

  // With no role, in all of its roles.
  void remove(const Follower& follower, const std::optional<Role>& role = std::nullopt) {
    std::erase_if(entries_, [&](const Entry& one) { return one.follower == &follower && (!role || one.role == role); });
  }

  // To everyone. Their next views are then sent even if they are the same as the last.
  void send_in_place_of_views(const Message& message) {
    for (Entry& entry : entries_) {
      entry.shown.reset();
      entry.follower->send(message);
    }
  }

  // For a log that is followed by views and not by events. The view of each of these roles is made once, and goes to
  // those who were last sent another. With `only`, that follower alone is considered.
  template <class Render, class Wrap>
  void send_changed_views(const std::set<Role>& roles, const Render& render, const Wrap& wrap,
                          const Follower* only = nullptr) {
    std::map<Role, std::pair<std::size_t, Message>> views;
    for (Entry& entry : entries_) {
      if ((only != nullptr && entry.follower != only) || !roles.contains(entry.role)) {
        continue;
      }
      auto& [hash, message] = views[entry.role];
      if (!message) {
        const std::string view = render(entry.role);
        hash = std::hash<std::string>{}(view);
        message = make_message(wrap(entry.role, view));
      }
      if (std::exchange(entry.shown, hash) != hash) {
        entry.follower->send(message);
      }
    }
  }

 private:
  std::vector<Entry> entries_;
};

}  // namespace serpentine::services
