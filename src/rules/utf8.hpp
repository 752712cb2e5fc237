#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace serpentine {

struct Utf8Character {
  char32_t code;
  std::size_t bytes;
};

// `text` must not be empty. The result is, unless the text opens with valid UTF-8.
std::optional<Utf8Character> first_character(std::string_view text);

void append_utf8(std::string& text, char32_t code);

}  // namespace serpentine
