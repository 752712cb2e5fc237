#pragma once

#include <serpentine/store/chat_log.hpp>
#include <serpentine/store/redis/redis_client.hpp>

namespace serpentine::store {

class RedisChatLog final : public ChatLog {
 public:
  explicit RedisChatLog(RedisClient& redis) : redis_(redis) {}

  Task<> add(std::string conversation, ChatLine line, Time now, Millis life) override;
  Task<std::vector<ChatLine>> recent(std::string conversation, Time now) override;
  Task<std::vector<std::string>> conversations_of(UserId author, Time now) override;
  Task<> erase(std::string conversation, UserId author) override;

 private:
  RedisClient& redis_;
};

}  // namespace serpentine::store
