#pragma once

#include <unordered_map>

#include <serpentine/store/presence.hpp>

namespace serpentine::store {

class LocalPresence final : public Presence {
 public:
  using Users = std::unordered_map<GameId, std::vector<UserId>>;

  void enter(const GameId& game, const UserId& user) override;
  void leave(const GameId& game, const UserId& user) override;
  Task<std::vector<UserId>> connected(GameId game) override;

  const Users& all() const { return users_; }

 private:
  Users users_;
};

}  // namespace serpentine::store
