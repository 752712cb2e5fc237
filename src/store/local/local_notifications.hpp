#pragma once

#include <serpentine/store/notifications.hpp>

namespace serpentine::store {

// With one node there are no other nodes' appends to hear of.
class LocalNotifications final : public Notifications {
 public:
  void set_listener(Listener* listener) override { listener_ = listener; }
  Task<> subscribe(LogId /*id*/) override { co_return; }
  void unsubscribe(const LogId& /*id*/) override {}

  void send_notice(const LogId& id, const std::string& notice) override {
    if (listener_ != nullptr) {
      listener_->on_notice(id, notice);
    }
  }

 private:
  Listener* listener_ = nullptr;
};

}  // namespace serpentine::store
