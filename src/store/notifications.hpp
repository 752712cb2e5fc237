#pragma once

#include <string>
#include <vector>

#include <serpentine/store/live_log.hpp>

namespace serpentine::store {

struct Appended {
  LogId id;
  Epoch epoch;
  Version after = 0;
  std::vector<std::string> events;
};

// Tells a node what other nodes do to the logs that it follows. Any of it may be lost, late or repeated.
class Notifications {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;

    virtual void on_appended(Appended appended) = 0;
    virtual void on_notice(const LogId& id, const std::string& notice) = 0;

    // The subscriptions have been made anew. Whatever was sent while they were cut is lost.
    virtual void on_resubscribed() = 0;
  };

  virtual ~Notifications() = default;

  virtual void set_listener(Listener* listener) = 0;

  // Never fails: a subscription that cannot be made now is made when it can.
  virtual Task<> subscribe(LogId id) = 0;
  virtual void unsubscribe(const LogId& id) = 0;

  // A message outside the log, for every subscribed node, this one included.
  virtual void send_notice(const LogId& id, const std::string& notice) = 0;
};

}  // namespace serpentine::store
