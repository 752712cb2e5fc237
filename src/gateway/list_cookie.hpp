#pragma once

#include <string>
#include <vector>

#include <serpentine/gateway/client.hpp>

namespace serpentine::gateway {

// A cookie that holds its format's version and then some secrets, the latest first, all parted by full stops.
struct ListCookie {
  const char* name;
  std::size_t item_length;  // In hexadecimal digits. Anything else is passed over.
  std::size_t max_items;

  std::vector<std::string> read(const Request& request) const;

  // An empty list clears the cookie.
  void write(Response& response, std::vector<std::string> items, const Client& client) const;
};

}  // namespace serpentine::gateway
