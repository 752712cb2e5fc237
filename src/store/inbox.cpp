#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include <serpentine/store/inbox.hpp>

namespace serpentine::store::inbox {
namespace {

constexpr std::string_view kMark = "inbox:";

struct Shelf {
  std::string_view name;
  Millis life;
};

// By kind.
constexpr std::array kShelves{Shelf{"rooms", std::chrono::hours{1}}, Shelf{"queue", std::chrono::days{1}},
                              Shelf{"messages", ChatLog::kLifeBetweenFriends}};

std::string list_name(Kind kind, const UserId& to) {
  return fmt::format("{}{}:{}", kMark, kShelves[std::to_underlying(kind)].name, to);
}

}  // namespace

Task<> put(ChatLog& log, Kind kind, UserId to, Item item) {
  const std::string name = list_name(kind, to);
  co_await log.erase(name, item.from);
  co_await log.add(name, {item.from, fmt::format("{} {}", to_millis(item.at), item.game)}, item.at,
                   kShelves[std::to_underlying(kind)].life);
}

Task<> remove(ChatLog& log, Kind kind, const UserId& to, UserId from) {
  return log.erase(list_name(kind, to), std::move(from));
}

Task<std::vector<Item>> read(ChatLog& log, Kind kind, UserId to, Time now) {
  std::vector<ChatLine> lines = co_await log.recent(list_name(kind, to), now);
  std::ranges::reverse(lines);
  std::vector<Item> items;
  for (const auto& [from, content] : lines) {
    const Time at = from_millis(std::stoll(content));
    // A later line keeps the earlier ones alive, and two that were put at once may both be there.
    if (now < at + kShelves[std::to_underlying(kind)].life && std::ranges::count(items, from, &Item::from) == 0) {
      items.push_back({from, at, content.substr(content.find(' ') + 1)});
    }
  }
  co_return items;
}

bool is_inbox(std::string_view conversation) {
  return conversation.starts_with(kMark);
}

}  // namespace serpentine::store::inbox
