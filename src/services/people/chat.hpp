#pragma once

#include <span>

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/people/user_sockets.hpp>

namespace serpentine::services {

// What strangers can say, unless the operator allows more.
std::span<const std::string_view> set_phrases();

struct ChatMessage {
  std::string id;
  User author;
  std::string text;
  Time at;
};

boost::json::object to_json(const ChatMessage& message);

// A conversation that one user has been let into.
struct Conversation {
  std::string name;
  ChatMode mode = ChatMode::off;
  std::optional<GameId> game;
  std::vector<UserId> others;
  bool among_strangers = false;
};

// Messages in games and between friends.
class Chat {
 public:
  Chat(Context& context, Games& games, UserSockets& user_sockets)
      : context_(context), games_(games), user_sockets_(user_sockets) {}

  Task<Refusable<Conversation>> in_game(UserId user, GameId game);
  Task<Refusable<Conversation>> with_friend(UserId user, UserId other);

  Task<std::vector<ChatMessage>> history(const Conversation& conversation, UserId reader);

  // Throws InvalidInput for text of the wrong form.
  Task<Refusable<ChatMessage>> say(const Conversation& conversation, User author, std::string text);

  // With only the ids of their authors. Those that are kept only as evidence are among them.
  Task<std::vector<ChatMessage>> all_by(UserId author);
  Task<> erase_all_by(UserId author);

 private:
  Task<std::vector<ChatMessage>> messages_in(const std::string& conversation);
  Task<> keep_as_evidence(const Conversation& conversation, const std::vector<ChatMessage>& shown,
                          const UserId& reader);
  Task<> update_agendas(const ChatMessage& message, const UserId& reader);
  void deliver(const Conversation& conversation, const ChatMessage& message, std::vector<UserId> readers);

  Context& context_;
  Games& games_;
  UserSockets& user_sockets_;
};

}  // namespace serpentine::services
