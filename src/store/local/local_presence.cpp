#include <algorithm>

#include <serpentine/store/local/local_presence.hpp>

namespace serpentine::store {

void LocalPresence::enter(const GameId& game, const UserId& user) {
  std::vector<UserId>& users = users_[game];
  if (std::ranges::find(users, user) == users.end()) {
    users.push_back(user);
  }
}

void LocalPresence::leave(const GameId& game, const UserId& user) {
  if (const auto found = users_.find(game); found != users_.end()) {
    std::erase(found->second, user);
    if (found->second.empty()) {
      users_.erase(found);
    }
  }
}

Task<std::vector<UserId>> LocalPresence::connected(GameId game) {
  const auto found = users_.find(game);
  co_return found == users_.end() ? std::vector<UserId>{} : found->second;
}

}  // namespace serpentine::store
