#pragma once

#include <cstddef>
#include <string_view>

namespace serpentine::services {

// A game or a saved board is open to whoever has its id, so the id is random and long.
constexpr std::size_t kPublicIdBytes = 16;

// Text of any other form never reaches a store.
inline bool is_public_id(std::string_view text) {
  return text.size() == 2 * kPublicIdBytes && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace serpentine::services
