#include <algorithm>
#include <array>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/fairness/crypto.hpp>
#include <serpentine/formats/json_values.hpp>
#include <serpentine/services/chat.hpp>
#include <serpentine/services/friends.hpp>
#include <serpentine/services/notice.hpp>
#include <serpentine/store/sql/moderation.hpp>
#include <serpentine/store/sql/users.hpp>
#include <serpentine/text/name.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kMessageIdBytes = 8;
constexpr std::size_t kReportIdBytes = 6;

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
  co_return (co_await cache_.current(game)).and_then([&](const GameHandle& found) -> Refusable<Conversation> {
    const table::State& state = *found->state;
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
  co_return messages;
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
  std::vector<UserId> readers = co_await context_.database().ask([&](sql::Connection& connection) {
    std::vector<UserId> listening{author.id};
    std::ranges::copy_if(conversation.others, std::back_inserter(listening), [&](const UserId& other) {
      return store::relations::between(connection, author.id, other).they_hear_me();
    });
    return listening;
  });
  co_await context_.backend.chat_log().add(conversation.name, {author.id, boost::json::serialize(stored_form(message))},
                                           message.at, conversation.game ? kLifeInGame : kLifeBetweenFriends);
  deliver(conversation, message, std::move(readers));
  co_return message;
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
    switchboard_.tell(reader, frame);
  }
}

Task<Refusable<void>> Chat::report(User reporter, UserId subject, std::string reason, std::optional<GameId> game) {
  if (subject == reporter.id) {
    co_return refuse(Code::bad_request, "You cannot report yourself.");
  }
  if (game) {
    // Someone who has left the room may have done so for the very reason.
    const Refusable<GameHandle> found = co_await cache_.current(*game);
    if (!found) {
      co_return tl::unexpected(found.error());
    }
    if ((*found)->state->member(reporter.id) == nullptr && !(*found)->state->former_members.contains(reporter.id)) {
      co_return refuse(Code::not_seated, "Only this game's players can report what was said in it.");
    }
  }
  std::vector<ChatMessage> evidence =
      co_await messages_in(game ? name_in_game(*game) : name_between(reporter.id, subject));
  keep_those_by(subject, evidence);
  store::moderation::Report report{.id = random_hex(kReportIdBytes),
                                   .at = context_.now(),
                                   .reporter = reporter,
                                   .reason = clean_message(reason),
                                   .game = game,
                                   .messages = boost::json::serialize(array_of(evidence, stored_form))};
  co_return co_await context_.database().change([&](sql::Connection& connection) -> Refusable<void> {
    const auto account = store::users::find(connection, subject);
    if (!account) {
      return no_such_user();
    }
    report.subject = account->user;
    if (!store::moderation::add_report(connection, report)) {
      return refuse(Code::too_many_people, "Many of your reports are still waiting to be read.");
    }
    return {};
  });
}

Task<std::vector<ChatMessage>> Chat::all_by(UserId author) {
  std::vector<ChatMessage> all;
  for (const std::string& conversation :
       co_await context_.backend.chat_log().conversations_of(author, context_.now())) {
    std::ranges::move(co_await messages_in(conversation), std::back_inserter(all));
    keep_those_by(author, all);
  }
  co_return all;
}

Task<> Chat::erase_all_by(UserId author) {
  for (const std::string& conversation :
       co_await context_.backend.chat_log().conversations_of(author, context_.now())) {
    co_await context_.backend.chat_log().erase(conversation, author);
  }
}

}  // namespace serpentine::services
