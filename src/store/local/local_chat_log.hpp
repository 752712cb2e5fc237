#pragma once

#include <map>
#include <set>

#include <serpentine/store/chat_log.hpp>

namespace serpentine::store {

class LocalChatLog final : public ChatLog {
 public:
  // Beyond this, the conversations that are nearest to their end go early.
  static constexpr std::size_t kMaxBytes = 64UZ * 1024 * 1024;

  Task<> add(std::string conversation, ChatLine line, Time now, Millis life) override;
  Task<std::vector<ChatLine>> recent(std::string conversation, Time now) override;
  Task<std::vector<std::string>> conversations_of(UserId author, Time now) override;
  Task<> erase(std::string conversation, UserId author) override;

 private:
  struct Conversation {
    std::vector<ChatLine> lines;
    Time ends_at;
  };

  Conversation take_out(const std::string& name);
  void put_in(const std::string& name, Conversation conversation);
  void forget_old(Time now);

  std::map<std::string, Conversation> conversations_;
  std::set<std::pair<Time, std::string>> by_end_;
  std::size_t bytes_ = 0;
};

}  // namespace serpentine::store
