#include <algorithm>
#include <set>

#include <boost/json/serialize.hpp>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/services/games/notice.hpp>
#include <serpentine/services/people/chat.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/store/inbox.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/phrases.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kMessageIdBytes = 8;

store::evidence::Message as_evidence(const ChatMessage& message, const Conversation& conversation) {
  return {message.id, message.author.id, conversation.game, message.text, message.at};
}

Refusable<void> check_allowed(ChatMode mode, const std::string& text) {
  if (mode == ChatMode::off) {
    return refuse(Code::not_allowed, "Chat is turned off here.");
  }
  if (mode == ChatMode::phrases && std::ranges::count(kSetPhrases, text) == 0) {
    return refuse(Code::not_allowed, "Only the set phrases can be sent here.");
  }
  return {};
}

}  // namespace

boost::json::object to_json(const ChatMessage& message) {
  return {
      {"id", message.id}, {"text", message.text}, {"at", to_millis(message.at)}, {"user", user_json(message.author)}};
}

Task<Refusable<Conversation>> Chat::in_game(UserId user, GameId game) {
  co_return (co_await games_.current(game)).and_then([&](const GameHandle& found) -> Refusable<Conversation> {
    const table::State& state = *found->state();
    if (!state.is_welcome(user)) {
      return refuse(Code::not_seated, "Only this game's players can use its chat.");
    }
    const bool is_public = state.settings.is_public;
    Conversation conversation{.name = store::messages::name_in_game(game),
                              .mode = is_public ? context_.config.public_chat : context_.config.private_chat,
                              .game = game,
                              .among_strangers = is_public};
    for (const table::Member& member : state.members) {
      if (member.user != user && state.is_welcome(member.user)) {
        conversation.others.push_back(member.user);
      }
    }
    return conversation;
  });
}

Task<Refusable<Conversation>> Chat::with_friend(UserId user, UserId other) {
  if (!(co_await context_.database().ask(store::relations::between, user, other)).friends()) {
    co_return not_friends();
  }
  co_return Conversation{
      .name = store::messages::name_between(user, other), .mode = context_.config.private_chat, .others = {other}};
}

Task<std::vector<ChatMessage>> Chat::history(const Conversation& conversation, UserId reader) {
  std::vector<ChatMessage> messages =
      co_await store::messages::recent(context_.backend.chat_log(), conversation.name, context_.now());
  if (messages.empty()) {
    co_return messages;
  }
  std::set<UserId> authors;
  for (const ChatMessage& message : messages) {
    authors.insert(message.author.id);
  }
  const auto heard = co_await context_.database().ask(store::relations::heard_by, reader, authors);
  std::erase_if(messages, [&](const ChatMessage& message) { return !heard.contains(message.author.id); });
  for (ChatMessage& message : messages) {
    const User& author = heard.at(message.author.id);
    message.author = conversation.among_strangers ? context_.name_filter.for_strangers(author) : author;
  }
  co_await despite_outage(keep_as_evidence(conversation, messages, reader));
  co_return messages;
}

// A reader is also shown messages from before they came, and ones whose time as evidence has run out.
Task<> Chat::keep_as_evidence(const Conversation& conversation, const std::vector<ChatMessage>& shown,
                              const UserId& reader) {
  std::vector<store::evidence::Message> all;
  std::ranges::transform(shown, std::back_inserter(all),
                         [&](const auto& one) { return as_evidence(one, conversation); });
  const auto missing = co_await context_.database().ask(store::evidence::not_yet_kept, all, reader);
  if (!missing.empty()) {
    co_await context_.database().change(store::evidence::keep_all, missing, reader, context_.now());
  }
}

Task<Refusable<ChatMessage>> Chat::say(const Conversation& conversation, User author, std::string text) {
  const ChatMessage message{
      .id = random_hex(kMessageIdBytes),
      .author = conversation.among_strangers ? context_.name_filter.for_strangers(author) : author,
      .text = clean_message(text),
      .at = context_.now()};
  if (const auto allowed = check_allowed(conversation.mode, message.text); !allowed) {
    co_return tl::unexpected(allowed.error());
  }
  std::vector<UserId> readers = co_await context_.database().change([&](sql::Connection& connection) {
    // Also for those who have muted or blocked the author, who can read it as soon as they undo that.
    store::evidence::keep(connection, as_evidence(message, conversation), conversation.others, message.at);
    return store::relations::who_hear(connection, author.id, conversation.others);
  });
  readers.push_back(author.id);
  co_await store::messages::add(context_.backend.chat_log(), conversation.name, message,
                                conversation.game ? store::ChatLog::kLifeInGame : store::ChatLog::kLifeBetweenFriends);
  deliver(conversation, message, std::move(readers));
  if (!conversation.game) {
    // The message has been sent, so a failure here must not have its author send it again.
    co_await despite_outage(update_agendas(message, conversation.others.front()));
  }
  co_return message;
}

// Whoever writes to a friend has read what that friend wrote.
Task<> Chat::update_agendas(const ChatMessage& message, const UserId& reader) {
  namespace inbox = store::inbox;
  const UserId& author = message.author.id;
  co_await inbox::put(context_.backend.chat_log(), inbox::Kind::message, reader, {.from = author, .at = message.at});
  user_sockets_.tell_agenda_changed(reader);
  co_await inbox::remove(context_.backend.chat_log(), inbox::Kind::message, author, reader);
  user_sockets_.tell_agenda_changed(author);
}

void Chat::deliver(const Conversation& conversation, const ChatMessage& message, std::vector<UserId> readers) {
  boost::json::object frame{{"type", "chat"}, {"message", to_json(message)}};
  if (conversation.game) {
    frame["game"] = *conversation.game;
    const Notice notice{.readers = std::move(readers), .text = boost::json::serialize(frame)};
    return context_.backend.notifications().send_notice(*conversation.game, encode(notice));
  }
  for (const UserId& reader : readers) {
    frame["friend"] = reader == message.author.id ? conversation.others.front() : message.author.id;
    user_sockets_.tell(reader, frame);
  }
}

}  // namespace serpentine::services
