#pragma once

#include <memory>
#include <set>

#include <serpentine/store/live_log.hpp>

namespace serpentine::services {

// Users' requests that are not yet stored. They count towards a limit too, or many at once would all get in.
class UnderWay {
 public:
  struct Request {
    std::size_t earlier = 0;      // Of the same user, when this one began.
    std::shared_ptr<void> token;  // It is under way while this is held.
  };

  Request begin(const UserId& user) {
    const std::size_t earlier = users_.count(user);
    return {earlier, {nullptr, [this, entry = users_.insert(user)](void*) { users_.erase(entry); }}};
  }

 private:
  std::multiset<UserId> users_;
};

}  // namespace serpentine::services
