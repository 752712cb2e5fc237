#pragma once

#include <set>

#include <serpentine/base/ids.hpp>

namespace serpentine::services {

struct ChangedUsers {
  std::set<UserId> all;
  std::set<UserId> gone;  // Deleted, or brought into an account. What is stored of them has been rewritten.
  std::set<UserId> deleted;
  bool bans_changed = false;
  bool filter_changed = false;  // So any name that strangers see may have.
};

}  // namespace serpentine::services
