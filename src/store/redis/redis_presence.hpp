#pragma once

#include <serpentine/store/local/local_presence.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

// This node's players are held in Redis under one lease. Whenever Redis may have missed a change, the node lets that
// lease lapse and enters them all again under a new one.
class RedisPresence final : public Presence {
 public:
  static constexpr Millis kLease{2000};

  explicit RedisPresence(RedisClient& redis) : redis_(redis) {}

  void enter(const GameId& game, const UserId& user) override;
  void leave(const GameId& game, const UserId& user) override;
  Task<std::vector<UserId>> connected(GameId game) override;

  Task<> renew();
  Task<> give_up();

 private:
  void tell_redis(const GameId& game, const UserId& user, bool present);

  RedisClient& redis_;
  LocalPresence here_;
  std::string holder_;
  int generation_ = 0;  // Of the connection that the lease was taken on.
};

}  // namespace serpentine::store
