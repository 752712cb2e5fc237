#include <algorithm>

#include <serpentine/store/local/local_chat_log.hpp>

namespace serpentine::store {
namespace {

std::size_t bytes_in(const std::vector<ChatLine>& lines) {
  constexpr std::size_t kOverhead = 200;
  std::size_t bytes = 0;
  for (const ChatLine& line : lines) {
    bytes += kOverhead + line.content.size();
  }
  return bytes;
}

}  // namespace

LocalChatLog::Conversation LocalChatLog::take_out(const std::string& name) {
  auto node = conversations_.extract(name);
  if (!node) {
    return {};
  }
  by_end_.erase({node.mapped().ends_at, node.key()});
  bytes_ -= bytes_in(node.mapped().lines);
  return std::move(node.mapped());
}

void LocalChatLog::put_in(const std::string& name, Conversation conversation) {
  if (!conversation.lines.empty()) {
    bytes_ += bytes_in(conversation.lines);
    by_end_.emplace(conversation.ends_at, name);
    conversations_.emplace(name, std::move(conversation));
  }
}

void LocalChatLog::forget_old(Time now) {
  while (!by_end_.empty() && (by_end_.begin()->first <= now || bytes_ > kMaxBytes)) {
    take_out(std::string(by_end_.begin()->second));
  }
}

Task<> LocalChatLog::add(std::string conversation, ChatLine line, Time now, Millis life) {
  forget_old(now);
  std::vector<ChatLine> lines = take_out(conversation).lines;
  if (lines.size() == kLinesKept) {
    lines.erase(lines.begin());
  }
  lines.push_back(std::move(line));
  put_in(conversation, {std::move(lines), now + life});
  co_return;
}

Task<std::vector<ChatLine>> LocalChatLog::recent(std::string conversation, Time now) {
  forget_old(now);
  const auto found = conversations_.find(conversation);
  co_return found == conversations_.end() ? std::vector<ChatLine>() : found->second.lines;
}

Task<std::vector<std::string>> LocalChatLog::conversations_of(UserId author, Time now) {
  forget_old(now);
  std::vector<std::string> names;
  for (const auto& [name, conversation] : conversations_) {
    if (std::ranges::count(conversation.lines, author, &ChatLine::author) > 0) {
      names.push_back(name);
    }
  }
  co_return names;
}

Task<> LocalChatLog::erase(std::string conversation, UserId author) {
  Conversation kept = take_out(conversation);
  std::erase_if(kept.lines, [&](const ChatLine& line) { return line.author == author; });
  put_in(conversation, std::move(kept));
  co_return;
}

}  // namespace serpentine::store
