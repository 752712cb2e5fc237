#pragma once

#include <string>
#include <vector>

#include <serpentine/async/task.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine::store {

struct ChatLine {
  UserId author;
  std::string content;  // One line.

  bool operator==(const ChatLine&) const = default;
};

// The recent messages of each conversation. Any call may throw Unavailable.
class ChatLog {
 public:
  static constexpr std::size_t kLinesKept = 50;
  static constexpr Millis kLifeInGame = std::chrono::days{1};
  static constexpr Millis kLifeBetweenFriends = std::chrono::days{7};

  virtual ~ChatLog() = default;

  // The whole conversation is forgotten `life` after its latest line.
  virtual Task<> add(std::string conversation, ChatLine line, Time now, Millis life) = 0;

  // The earliest first.
  virtual Task<std::vector<ChatLine>> recent(std::string conversation, Time now) = 0;

  // These may include some in which nothing of the author's is left.
  virtual Task<std::vector<std::string>> conversations_of(UserId author, Time now) = 0;

  virtual Task<> erase(std::string conversation, UserId author) = 0;
};

}  // namespace serpentine::store
