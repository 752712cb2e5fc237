#include <array>
#include <optional>

#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

struct Character {
  char32_t code;
  std::size_t bytes;
};

std::size_t sequence_length(unsigned char lead) {
  if (lead < 0xC0 || lead >= 0xF8) {
    return 0;
  }
  if (lead < 0xE0) {
    return 2;
  }
  return lead < 0xF0 ? 3 : 4;
}

std::optional<Character> decode_first(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) {
    return Character{lead, 1};
  }
  const std::size_t bytes = sequence_length(lead);
  if (bytes == 0 || bytes > text.size()) {
    return std::nullopt;
  }
  char32_t code = lead & (0x7FU >> bytes);
  for (const char continuation : text.substr(1, bytes - 1)) {
    if ((continuation & 0xC0) != 0x80) {
      return std::nullopt;
    }
    code = (code << 6) | (continuation & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLowestOfLength{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLowestOfLength[bytes] || code > 0x10FFFF || is_surrogate) {
    return std::nullopt;
  }
  return Character{code, bytes};
}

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
    const std::optional<Character> character = decode_first(text);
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
