#pragma once

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

// Keeps sessions and names in Redis too, so that players can reconnect to any node while PostgreSQL is down.
class CachedAccounts final : public Accounts {
 public:
  // After this the database is asked again, in case Redis was away when a session ended.
  static constexpr Millis kTrustedFor = std::chrono::minutes{5};
  static constexpr std::chrono::seconds kKeptFor = std::chrono::hours{48};

  CachedAccounts(Scheduler& scheduler, RedisClient& redis, Accounts& database)
      : scheduler_(scheduler), redis_(redis), database_(database) {}

  Task<> add_guest(User user, std::string token_hash, Time now) override;
  Task<std::optional<User>> find_session(std::string token_hash) override;
  Task<> end_session(std::string token_hash, Time now) override;
  Task<std::vector<User>> find_users(std::vector<UserId> ids) override;
  Task<> forget(UserId user) override;

 private:
  // `changes_seen` is the count of calls to forget(), on all nodes, from before the user was read.
  Task<> remember(const User& user, const std::string& token_hash, std::string changes_seen);
  Task<RedisReply> ask_cache(RedisCommand command);

  Scheduler& scheduler_;
  RedisClient& redis_;
  Accounts& database_;
};

}  // namespace serpentine::store
