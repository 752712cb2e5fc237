#pragma once

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/store/messages.hpp>

namespace serpentine::services {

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

 private:
  Task<> keep_as_evidence(const Conversation& conversation, const std::vector<ChatMessage>& shown,
                          const UserId& reader);
  Task<> update_agendas(const ChatMessage& message, const UserId& reader);
  void deliver(const Conversation& conversation, const ChatMessage& message, std::vector<UserId> readers);

  Context& context_;
  Games& games_;
  UserSockets& user_sockets_;
};

}  // namespace serpentine::services
