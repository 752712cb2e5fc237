#include <algorithm>
#include <array>

#include <utf8proc.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/text/unicode.hpp>

namespace serpentine {
namespace {

int grapheme_width(std::u32string_view codes) {
  constexpr char32_t kEmojiPresentation = 0xFE0F;
  constexpr int kWidest = 2;
  int width = 0;
  for (const char32_t code : codes) {
    width += code == kEmojiPresentation ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
  }
  return std::min(width, kWidest);
}

std::u32string decode_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t offset) -> char32_t {
    if (offset + 1 >= bytes.size()) {
      throw InvalidInput("the UTF-16 text ends in the middle of a character");
    }
    const auto first = static_cast<unsigned char>(bytes[offset]);
    const auto second = static_cast<unsigned char>(bytes[offset + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::u32string codes;
  for (std::size_t offset = 0; offset < bytes.size(); offset += 2) {
    char32_t code = unit_at(offset);
    if (code >= 0xD800 && code <= 0xDFFF) {
      offset += 2;
      const char32_t low = unit_at(offset);
      if (code >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) {
        throw InvalidInput("the UTF-16 text has a broken character");
      }
      code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
    }
    codes += code;
  }
  return codes;
}

}  // namespace

std::optional<std::u32string> decode_utf8(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    if (length < 0) {
      return std::nullopt;
    }
    codes += static_cast<char32_t>(code);
    text.remove_prefix(length);
  }
  return codes;
}

std::string encode_utf8(std::u32string_view codes) {
  std::string text;
  for (const char32_t code : codes) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
  }
  return text;
}

std::vector<std::string> graphemes(std::string_view text) {
  std::vector<std::string> clusters;
  utf8proc_int32_t state = 0;
  utf8proc_int32_t previous = 0;
  for (const char32_t code : decode_utf8(text).value_or(U"")) {
    const auto current = static_cast<utf8proc_int32_t>(code);
    if (clusters.empty() || utf8proc_grapheme_break_stateful(previous, current, &state)) {
      clusters.emplace_back();
    }
    clusters.back() += encode_utf8({&code, 1});
    previous = current;
  }
  return clusters;
}

int display_width(std::string_view text) {
  int width = 0;
  for (const std::string& cluster : graphemes(text)) {
    width += grapheme_width(*decode_utf8(cluster));
  }
  return width;
}

std::string utf8_from_file_bytes(std::string bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE")) {
    return bytes;
  }
  return encode_utf8(decode_utf16(std::string_view(bytes).substr(2), big_endian));
}

}  // namespace serpentine
