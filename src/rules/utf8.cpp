#include <array>

#include <serpentine/rules/utf8.hpp>

namespace serpentine {
namespace {

std::size_t sequence_length(unsigned char lead) {
  if (lead < 0xC0 || lead >= 0xF8) {
    return 0;
  }
  if (lead < 0xE0) {
    return 2;
  }
  return lead < 0xF0 ? 3 : 4;
}

}  // namespace

std::optional<Utf8Character> first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) {
    return Utf8Character{lead, 1};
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
  return Utf8Character{code, bytes};
}

void append_utf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> kLeads{0, 0xC0, 0xE0, 0xF0};
  const int continuations = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(kLeads[continuations] | (code >> (6 * continuations)));
  for (int shift = 6 * (continuations - 1); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | ((code >> shift) & 0x3F));
  }
}

}  // namespace serpentine
