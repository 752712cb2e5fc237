#include <fmt/format.h>

#include <serpentine/base/ids.hpp>
#include <serpentine/gateway/header_text.hpp>
#include <serpentine/gateway/list_cookie.hpp>

namespace serpentine::gateway {

std::vector<std::string> ListCookie::read(const Request& request) const {
  const std::string prefix = fmt::format("{}=1.", name);
  std::vector<std::string> items;
  for (const std::string_view cookie : split(request.header("cookie"), ";,")) {
    if (!cookie.starts_with(prefix)) {
      continue;
    }
    for (const std::string_view item : split(cookie.substr(prefix.size()), ".")) {
      if (is_hex_of(item_length / 2, item) && items.size() < max_items) {
        items.emplace_back(item);
      }
    }
  }
  return items;
}

void ListCookie::write(Response& response, std::vector<std::string> items, const Client& client) const {
  items.resize(std::min(items.size(), max_items));
  const std::string value = items.empty() ? "" : fmt::format("1.{}", fmt::join(items, "."));
  response.headers.emplace_back("Set-Cookie", cookie_header(name, value, client));
}

}  // namespace serpentine::gateway
