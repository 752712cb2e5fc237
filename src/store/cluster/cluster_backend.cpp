#include <serpentine/async/log.hpp>
#include <serpentine/async/task_group.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/store/cluster/cluster_backend.hpp>
#include <serpentine/store/cluster/isolation_watch.hpp>
#include <serpentine/store/cluster/redis_settings.hpp>
#include <serpentine/store/postgres/postgres_database.hpp>
#include <serpentine/store/postgres/requirements.hpp>
#include <serpentine/store/redis/cached_accounts.hpp>
#include <serpentine/store/redis/redis_chat_log.hpp>
#include <serpentine/store/redis/redis_log.hpp>
#include <serpentine/store/redis/redis_notifications.hpp>
#include <serpentine/store/redis/redis_presence.hpp>
#include <serpentine/store/redis/redis_queue.hpp>
#include <serpentine/store/redis/redis_rate_limiter.hpp>
#include <serpentine/store/sql/migrations.hpp>
#include <serpentine/store/sql/sql_accounts.hpp>

namespace serpentine::store {
namespace {

constexpr Millis kUpkeepInterval{200};

// A node that starts beside its stores waits this long for them.
constexpr Millis kStartPatience = std::chrono::seconds{5};

class ClusterBackend final : public Backend {
 public:
  ClusterBackend(EventLoop& loop, const std::string& redis_url, const std::string& postgres_url, Purpose purpose)
      : loop_(loop),
        redis_(loop, parse_redis_url(redis_url)),
        database_(loop, postgres_url, purpose),
        isolation_(loop, redis_, postgres_url) {}

  Task<> open() override {
    for (const Millis give_up_at = loop_.elapsed() + kStartPatience;; co_await loop_.sleep(kUpkeepInterval)) {
      try {
        co_await reach_stores();
        break;
      } catch (const Unavailable&) {
        if (loop_.elapsed() >= give_up_at) {
          throw;
        }
      }
    }
    // Apart, so that a store that does not answer one of them cannot make this node's lease lapse.
    upkeep_.spawn(repeat(kUpkeepInterval, [this] { return follow_sentinels(); }));
    upkeep_.spawn(repeat(kUpkeepInterval, [this] { return redis_.maintain(); }));
    upkeep_.spawn(repeat(kUpkeepInterval, [this] { return keep_in_touch(); }));
    upkeep_.spawn(repeat(IsolationWatch::kCheckInterval, [this] { return isolation_.check_redis(); }));
    upkeep_.spawn(repeat(IsolationWatch::kCheckInterval, [this] { return isolation_.check_postgres(); }));
  }

  Task<> close() override {
    closing_ = true;
    loop_.wake_sleepers();
    co_await upkeep_.join();
    try {
      co_await presence_.give_up();
    } catch (const Unavailable& error) {
      log_warning("lease_left_to_lapse", {{"error", error.what()}});
    }
    notifications_.disconnect();
    redis_.disconnect();
  }

  bool cut_off() const override { return isolation_.cut_off(); }

  LiveLog& log() override { return log_; }
  Presence& presence() override { return presence_; }
  Notifications& notifications() override { return notifications_; }
  RateLimiter& rate_limiter() override { return rate_limiter_; }
  Queue& queue() override { return queue_; }
  ChatLog& chat_log() override { return chat_log_; }
  Accounts& accounts() override { return accounts_; }
  sql::Database& database() override { return database_; }
  const std::string& installation_key() const override { return installation_key_; }

  RedisClient& redis() { return redis_; }

 private:
  Task<> reach_stores() {
    redis_.follow_sentinels();
    co_await redis_.maintain();
    co_await require_safe_settings(redis_);
    co_await database_.write([this](sql::Connection& connection) {
      require_suitable_database(connection);
      sql::migrate(connection);
      installation_key_ = sql::installation_key(connection);
    });
    co_await keep_in_touch();
  }

  Task<> follow_sentinels() {
    redis_.follow_sentinels();
    co_return;
  }

  Task<> keep_in_touch() {
    if (redis_.connected()) {
      notifications_.maintain();
      co_await presence_.renew();
    }
  }

  Task<> repeat(Millis interval, std::function<Task<>()> chore) {
    while (!closing_) {
      try {
        co_await chore();
      } catch (const std::exception& error) {
        log_warning("redis_unavailable", {{"error", error.what()}});
      }
      if (!closing_) {
        co_await loop_.sleep(interval);
      }
    }
  }

  EventLoop& loop_;
  std::string node_ = random_hex(8);
  RedisClient redis_;
  PostgresDatabase database_;
  IsolationWatch isolation_;
  RedisPresence presence_{redis_};
  RedisNotifications notifications_{redis_, node_};
  RedisLog log_{redis_, notifications_};
  RedisRateLimiter rate_limiter_{redis_};
  RedisQueue queue_{redis_};
  RedisChatLog chat_log_{redis_};
  SqlAccounts sql_accounts_{database_};
  CachedAccounts accounts_{loop_, redis_, sql_accounts_};
  std::string installation_key_;
  TaskGroup upkeep_;
  bool closing_ = false;
};

}  // namespace

std::unique_ptr<Backend> make_cluster_backend(EventLoop& loop, const std::string& redis_url,
                                              const std::string& postgres_url) {
  return std::make_unique<ClusterBackend>(loop, redis_url, postgres_url, Purpose::use);
}

MigrationTarget make_migration_target(EventLoop& loop, const std::string& redis_url, const std::string& postgres_url) {
  auto backend = std::make_unique<ClusterBackend>(loop, redis_url, postgres_url, Purpose::migration);
  RedisClient& redis = backend->redis();
  return {std::move(backend), redis};
}

}  // namespace serpentine::store
