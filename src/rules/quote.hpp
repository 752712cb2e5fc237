#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace serpentine {

constexpr std::size_t kMaxQuotedCharacters = 40;

// Valid UTF-8 that cannot steer a terminal or reorder a line: anything that could is written as \x1b or \u202e.
// Text past `max_characters` code points is replaced by "...".
std::string escape(std::string_view text, std::size_t max_characters);

// A user's text, escaped and in double quotes, for use in a message.
std::string quote(std::string_view text, std::size_t max_characters = kMaxQuotedCharacters);

// "a", "a or b", "a, b or c".
template <typename Words>
std::string list_choices(const Words& words) {
  std::string list;
  std::size_t remaining = std::size(words);
  for (const auto& word : words) {
    list += word;
    --remaining;
    if (remaining > 0) {
      list += remaining == 1 ? " or " : ", ";
    }
  }
  return list;
}

}  // namespace serpentine
