#pragma once

#include <serpentine/store/accounts.hpp>
#include <serpentine/store/chat_log.hpp>

namespace serpentine {

struct ChatMessage {
  std::string id;
  User author;
  std::string text;
  Time at;
};

}  // namespace serpentine

// Chat messages as lines of the chat log. Of an author, only the id is kept.
namespace serpentine::store::messages {

// The names of conversations.
std::string name_in_game(const GameId& game);
std::string name_between(const UserId& one, const UserId& other);

Task<> add(ChatLog& log, std::string conversation, ChatMessage message, Millis life);

// The earliest first.
Task<std::vector<ChatMessage>> recent(ChatLog& log, std::string conversation, Time now);

Task<std::vector<ChatMessage>> all_by(ChatLog& log, UserId author, Time now);

// Also what they have put in inboxes.
Task<> erase_all_by(ChatLog& log, UserId author, Time now);

}  // namespace serpentine::store::messages
