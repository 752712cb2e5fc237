#include <serpentine/base/crypto.hpp>
#include <serpentine/store/redis/redis_presence.hpp>

namespace serpentine::store {

void RedisPresence::tell_redis(const GameId& game, const UserId& user, bool present) {
  if (generation_ == redis_.generation()) {
    redis_.post_script("set_present", {holder_, game, user, present ? "1" : "0"});
  }
}

void RedisPresence::enter(const GameId& game, const UserId& user) {
  here_.enter(game, user);
  tell_redis(game, user, true);
}

void RedisPresence::leave(const GameId& game, const UserId& user) {
  here_.leave(game, user);
  tell_redis(game, user, false);
}

Task<std::vector<UserId>> RedisPresence::connected(GameId game) {
  const RedisReply entries = co_await redis_.call_unconfirmed({"SMEMBERS", "sp:present:" + game});
  std::vector<UserId> users = co_await here_.connected(game);
  for (const std::string& entry : entries.texts()) {
    if (!entry.ends_with(" " + holder_)) {
      users.push_back(entry.substr(0, entry.find(' ')));
    }
  }
  co_return users;
}

Task<> RedisPresence::renew() {
  const std::string lease = std::to_string(kLease.count());
  const int generation = redis_.generation();
  if (generation_ == generation &&
      (co_await redis_.run_unconfirmed("renew_lease", {holder_, lease, "0"})).number == 1) {
    co_return;
  }
  const std::string holder = random_hex(8);
  co_await redis_.run_unconfirmed("renew_lease", {holder, lease, "1"});
  holder_ = holder;
  generation_ = generation;
  for (const auto& [game, users] : here_.all()) {
    for (const UserId& user : users) {
      tell_redis(game, user, true);
    }
  }
}

Task<> RedisPresence::give_up() {
  co_await redis_.call_unconfirmed({"ZADD", "sp:holders", "0", holder_});
}

}  // namespace serpentine::store
