#pragma once

#include <unordered_set>

#include <serpentine/store/notifications.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

class RedisNotifications final : public Notifications {
 public:
  RedisNotifications(RedisClient& redis, std::string node) : redis_(redis), node_(std::move(node)) {}

  void set_listener(Listener* listener) override { listener_ = listener; }
  Task<> subscribe(LogId id) override;
  void unsubscribe(const LogId& id) override;
  void send_notice(const LogId& id, const std::string& notice) override;

  // The first lines of the message that an append publishes.
  std::string heading_for_appends() const;

  // Subscribes afresh after a lost connection or a refusal. Otherwise pings, since a dead connection is merely quiet.
  void maintain();
  void disconnect() { connection_.reset(); }

 private:
  void note_subscription(const RedisReply& reply);
  void hear(const std::string& channel, const std::string& payload);

  RedisClient& redis_;
  std::string node_;
  Listener* listener_ = nullptr;
  std::unordered_set<LogId> wanted_;
  std::unique_ptr<RedisConnection> connection_;
  int generation_ = 0;
  bool refused_ = false;
};

}  // namespace serpentine::store
