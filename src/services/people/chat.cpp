#include <algorithm>
#include <array>
#include <set>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/services/games/notice.hpp>
#include <serpentine/services/people/chat.hpp>
#include <serpentine/services/people/friends.hpp>
#include <serpentine/store/inbox.hpp>
#include <serpentine/store/sql/evidence.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kMessageIdBytes = 8;
constexpr int kMaxOwnEvidenceListed = 10'000;

constexpr auto kPhrases = std::to_array<std::string_view>(
    {"Hello!", "Good luck!", "Nice move!", "So close!", "Oh no!", "Well played!", "Good game!", "Thanks!", "One moment",
     "Play again?", "👍", "👏", "😀", "😮", "😅", "🎉", "🐍", "🎲"});

std::string name_in_game(const GameId& game) {
  return "game:" + game;
}

std::string name_between(const UserId& one, const UserId& other) {
  return "friends:" + std::min(one, other) + ":" + std::max(one, other);
}

// Without its author's name, which may change.
boost::json::object stored_form(const ChatMessage& message) {
  return {{"id", message.id}, {"text", message.text}, {"at", to_millis(message.at)}};
}

ChatMessage message_from(const store::ChatLine& line) {
  const boost::json::value stored = boost::json::parse(line.content);
  return {.id = std::string(stored.at("id").as_string()),
          .author = {.id = line.author},
          .text = std::string(stored.at("text").as_string()),
          .at = from_millis(stored.at("at").as_int64())};
}

store::evidence::Message as_evidence(const ChatMessage& message, const Conversation& conversation) {
  return {message.id, message.author.id, conversation.game, message.text, message.at};
}

void keep_those_by(const UserId& author, std::vector<ChatMessage>& messages) {
  std::erase_if(messages, [&](const ChatMessage& message) { return message.author.id != author; });
}

Refusable<void> check_allowed(ChatMode mode, const std::string& text) {
  if (mode == ChatMode::off) {
    return refuse(Code::not_allowed, "Chat is turned off here.");
  }
  if (mode == ChatMode::phrases && std::ranges::count(kPhrases, text) == 0) {
    return refuse(Code::not_allowed, "Only the set phrases can be sent here.");
  }
  return {};
}

}  // namespace

std::span<const std::string_view> set_phrases() {
  return kPhrases;
}

boost::json::object to_json(const ChatMessage& message) {
  boost::json::object object = stored_form(message);
  object["user"] = user_json(message.author);
  return object;
}

Task<Refusable<Conversation>> Chat::in_game(UserId user, GameId game) {
  co_return (co_await games_.current(game)).and_then([&](const GameHandle& found) -> Refusable<Conversation> {
    const table::State& state = *found->state();
    if (!state.is_welcome(user)) {
      return refuse(Code::not_seated, "Only this game's players can use its chat.");
    }
    const bool is_public = state.settings.is_public;
    Conversation conversation{.name = name_in_game(game),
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
  const store::relations::Between ties = co_await context_.database().ask(
      [&](sql::Connection& connection) { return store::relations::between(connection, user, other); });
  if (!ties.friends()) {
    co_return not_friends();
  }
  co_return Conversation{.name = name_between(user, other), .mode = context_.config.private_chat, .others = {other}};
}

Task<std::vector<ChatMessage>> Chat::messages_in(const std::string& conversation) {
  std::vector<ChatMessage> messages;
  std::ranges::transform(co_await context_.backend.chat_log().recent(conversation, context_.now()),
                         std::back_inserter(messages), message_from);
  co_return messages;
}

Task<std::vector<ChatMessage>> Chat::history(const Conversation& conversation, UserId reader) {
  std::vector<ChatMessage> messages = co_await messages_in(conversation.name);
  if (messages.empty()) {
    co_return messages;
  }
  // Those whom the reader hears.
  const auto authors = co_await context_.database().ask([&](sql::Connection& connection) {
    std::map<UserId, std::optional<User>> found;
    for (const ChatMessage& message : messages) {
      const auto [entry, is_new] = found.try_emplace(message.author.id);
      const auto account = is_new ? store::users::find(connection, entry->first) : std::nullopt;
      if (account && !account->user.banned &&
          store::relations::between(connection, reader, entry->first).i_hear_them()) {
        entry->second = account->user;
      }
    }
    return found;
  });
  std::erase_if(messages, [&](const ChatMessage& message) { return !authors.at(message.author.id); });
  for (ChatMessage& message : messages) {
    const User& author = *authors.at(message.author.id);
    message.author = conversation.among_strangers ? context_.name_filter.for_strangers(author) : author;
  }
  co_await despite_outage(keep_as_evidence(conversation, messages, reader));
  co_return messages;
}

// A reader is also shown messages from before they came, and ones whose time as evidence has run out.
Task<> Chat::keep_as_evidence(const Conversation& conversation, const std::vector<ChatMessage>& shown,
                              const UserId& reader) {
  const auto missing = co_await context_.database().ask([&](sql::Connection& connection) {
    std::vector<store::evidence::Message> found;
    for (const ChatMessage& message : shown) {
      store::evidence::Message candidate = as_evidence(message, conversation);
      if (candidate.author != reader && !store::evidence::is_kept(connection, candidate, reader)) {
        found.push_back(std::move(candidate));
      }
    }
    return found;
  });
  if (missing.empty()) {
    co_return;
  }
  co_await context_.database().write([&, now = context_.now()](sql::Connection& connection) {
    for (const store::evidence::Message& message : missing) {
      store::evidence::keep(connection, message, {reader}, now);
    }
  });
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
    std::vector<UserId> listening{author.id};
    std::ranges::copy_if(conversation.others, std::back_inserter(listening), [&](const UserId& other) {
      return store::relations::between(connection, author.id, other).they_hear_me();
    });
    return listening;
  });
  co_await context_.backend.chat_log().add(
      conversation.name, {author.id, boost::json::serialize(stored_form(message))}, message.at,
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

Task<std::vector<ChatMessage>> Chat::all_by(UserId author) {
  std::vector<ChatMessage> all;
  for (const std::string& conversation :
       co_await context_.backend.chat_log().conversations_of(author, context_.now())) {
    if (!store::inbox::is_inbox(conversation)) {
      std::ranges::move(co_await messages_in(conversation), std::back_inserter(all));
      keep_those_by(author, all);
    }
  }
  std::set<std::string> in_chats;
  std::ranges::transform(all, std::inserter(in_chats, in_chats.end()), &ChatMessage::id);
  const auto kept = co_await context_.database().ask([&](sql::Connection& connection) {
    return store::evidence::written_by(connection, author, kMaxOwnEvidenceListed);
  });
  for (const store::evidence::Message& message : kept) {
    if (!in_chats.contains(message.id)) {
      all.push_back({.id = message.id, .author = {.id = author}, .text = message.text, .at = message.sent_at});
    }
  }
  std::ranges::sort(all, {}, &ChatMessage::at);
  co_return all;
}

Task<> Chat::erase_all_by(UserId author) {
  for (const std::string& conversation :
       co_await context_.backend.chat_log().conversations_of(author, context_.now())) {
    co_await context_.backend.chat_log().erase(conversation, author);
  }
}

}  // namespace serpentine::services
