#pragma once

#include <serpentine/store/chat_log.hpp>

// What friends have lately sent a user: the last of each kind from each friend, for up to ChatLog::kLinesKept friends.
// It is kept in the chat log with the sender as author, so it is erased with their messages.
namespace serpentine::store::inbox {

enum class Kind { invitation, queue_invitation, message };

struct Item {
  UserId from;
  Time at;
  GameId game;  // Of an invitation to a room.

  bool operator==(const Item&) const = default;
};

Task<> put(ChatLog& log, Kind kind, UserId to, Item item);
Task<> remove(ChatLog& log, Kind kind, const UserId& to, UserId from);

// The latest first.
Task<std::vector<Item>> read(ChatLog& log, Kind kind, UserId to, Time now);

// Whether one of ChatLog::conversations_of() is an inbox, and so holds no messages.
bool is_inbox(std::string_view conversation);

}  // namespace serpentine::store::inbox
