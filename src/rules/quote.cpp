#include <optional>

#include <serpentine/rules/quote.hpp>
#include <serpentine/rules/utf8.hpp>

namespace serpentine {
namespace {

bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F);
}

// Line and paragraph separators, direction embeddings and overrides, and direction isolates.
bool changes_layout(char32_t code) {
  return (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

std::string hex_digits(char32_t code, int digits) {
  std::string hex;
  for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4) {
    hex += "0123456789abcdef"[(code >> shift) & 0xF];
  }
  return hex;
}

}  // namespace

std::string escape(std::string_view text, std::size_t max_characters) {
  std::string safe;
  for (std::size_t taken = 0; taken < max_characters && !text.empty(); ++taken) {
    const std::optional<Utf8Character> character = first_character(text);
    if (!character) {
      safe += "\\x" + hex_digits(static_cast<unsigned char>(text.front()), 2);
    } else if (is_control(character->code)) {
      safe += "\\x" + hex_digits(character->code, 2);
    } else if (changes_layout(character->code)) {
      safe += "\\u" + hex_digits(character->code, 4);
    } else {
      safe += text.substr(0, character->bytes);
    }
    text.remove_prefix(character ? character->bytes : 1);
  }
  return text.empty() ? safe : safe + "...";
}

std::string quote(std::string_view text, std::size_t max_characters) {
  return '"' + escape(text, max_characters) + '"';
}

}  // namespace serpentine
