#include <algorithm>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include <serpentine/store/inbox.hpp>
#include <serpentine/store/messages.hpp>

namespace serpentine::store::messages {
namespace {

// Without its author's name, which may change.
boost::json::object stored_form(const ChatMessage& message) {
  return {{"id", message.id}, {"text", message.text}, {"at", to_millis(message.at)}};
}

ChatMessage message_from(const ChatLine& line) {
  const boost::json::value stored = boost::json::parse(line.content);
  return {.id = std::string(stored.at("id").as_string()),
          .author = {.id = line.author},
          .text = std::string(stored.at("text").as_string()),
          .at = from_millis(stored.at("at").as_int64())};
}

}  // namespace

std::string name_in_game(const GameId& game) {
  return "game:" + game;
}

std::string name_between(const UserId& one, const UserId& other) {
  return "friends:" + std::min(one, other) + ":" + std::max(one, other);
}

Task<> add(ChatLog& log, std::string conversation, ChatMessage message, Millis life) {
  co_await log.add(conversation, {message.author.id, boost::json::serialize(stored_form(message))}, message.at, life);
}

Task<std::vector<ChatMessage>> recent(ChatLog& log, std::string conversation, Time now) {
  std::vector<ChatMessage> messages;
  std::ranges::transform(co_await log.recent(conversation, now), std::back_inserter(messages), message_from);
  co_return messages;
}

Task<std::vector<ChatMessage>> all_by(ChatLog& log, UserId author, Time now) {
  std::vector<ChatMessage> all;
  for (const std::string& conversation : co_await log.conversations_of(author, now)) {
    if (!inbox::is_inbox(conversation)) {
      std::ranges::copy_if(co_await recent(log, conversation, now), std::back_inserter(all),
                           [&](const ChatMessage& message) { return message.author.id == author; });
    }
  }
  co_return all;
}

Task<> erase_all_by(ChatLog& log, UserId author, Time now) {
  for (const std::string& conversation : co_await log.conversations_of(author, now)) {
    co_await log.erase(conversation, author);
  }
}

}  // namespace serpentine::store::messages
