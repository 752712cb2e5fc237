#include <serpentine/store/lines.hpp>
#include <serpentine/store/redis/redis_chat_log.hpp>

namespace serpentine::store {

Task<> RedisChatLog::add(std::string conversation, ChatLine line, Time now, Millis life) {
  co_await redis_.run("chat_add", {conversation, join_lines({line.author, line.content}), std::to_string(kLinesKept),
                                   millis_text(now), std::to_string(life.count())});
}

Task<std::vector<ChatLine>> RedisChatLog::recent(std::string conversation, Time /*now*/) {
  const RedisReply reply = co_await redis_.call({"LRANGE", "sp:chat:" + conversation, "0", "-1"});
  std::vector<ChatLine> lines;
  for (const RedisReply& stored : reply.items) {
    const std::vector<std::string> parts = split_lines(stored.text);
    lines.push_back({parts.at(0), parts.at(1)});
  }
  co_return lines;
}

Task<std::vector<std::string>> RedisChatLog::conversations_of(UserId author, Time now) {
  const RedisCommand command{"ZRANGE", "sp:chats-of:" + author, millis_text(now), "+inf", "BYSCORE"};
  co_return (co_await redis_.call(command)).texts();
}

Task<> RedisChatLog::erase(std::string conversation, UserId author) {
  co_await redis_.run("chat_erase", {conversation, author});
}

}  // namespace serpentine::store
