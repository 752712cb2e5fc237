#pragma once

#include <cstddef>
#include <string_view>

namespace serpentine::services {

constexpr std::size_t kGameIdBytes = 16;

// Text of any other form never reaches a store.
inline bool is_game_id(std::string_view text) {
  return text.size() == 2 * kGameIdBytes && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace serpentine::services
