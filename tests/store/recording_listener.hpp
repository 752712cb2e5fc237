#pragma once

#include <serpentine/store/notifications.hpp>

namespace serpentine::store {

class RecordingListener final : public Notifications::Listener {
 public:
  explicit RecordingListener(Notifications& source) : source_(source) { source_.set_listener(this); }
  ~RecordingListener() override { source_.set_listener(nullptr); }

  void on_appended(Appended appended) override { appends.push_back(std::move(appended)); }
  void on_notice(const LogId& id, const std::string& notice) override { notices.push_back(id + ": " + notice); }
  void on_resubscribed() override { ++resubscriptions; }

  std::vector<Appended> appends;
  std::vector<std::string> notices;
  int resubscriptions = 0;

 private:
  Notifications& source_;
};

}  // namespace serpentine::store
