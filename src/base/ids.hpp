#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace serpentine {

using GameId = std::string;
using TournamentId = std::string;
using UserId = std::string;

// How many events a log has.
using Version = std::int64_t;

// A game or a saved board is open to whoever has its id, so the id is random and long.
constexpr std::size_t kPublicIdBytes = 16;

constexpr std::size_t kUserIdBytes = 12;

inline bool is_hex_of(std::size_t bytes, std::string_view text) {
  return text.size() == 2 * bytes && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

// Text of any other form never reaches a store.
inline bool is_public_id(std::string_view text) {
  return is_hex_of(kPublicIdBytes, text);
}

inline bool is_user_id(std::string_view text) {
  return is_hex_of(kUserIdBytes, text);
}

}  // namespace serpentine
