#include <algorithm>
#include <array>
#include <optional>

#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/utf8.hpp>

namespace serpentine::importing {
namespace {

using namespace std::string_view_literals;

enum class ByteOrder { little, big };

// Without a byte order mark, UTF-16 shows by the zero half of its first two characters.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  const auto zero_at = [&](std::size_t offset) { return offset < bytes.size() && bytes[offset] == '\0'; };
  if (bytes.starts_with("\xFF\xFE") || (!zero_at(0) && zero_at(1) && zero_at(3))) {
    return ByteOrder::little;
  }
  if (bytes.starts_with("\xFE\xFF") || (zero_at(0) && !zero_at(1) && zero_at(2))) {
    return ByteOrder::big;
  }
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  const auto take_unit = [&]() -> char32_t {
    if (bytes.size() < 2) {
      throw InvalidInput("the UTF-16 text is cut short");
    }
    const auto first = static_cast<unsigned char>(bytes[0]);
    const auto second = static_cast<unsigned char>(bytes[1]);
    bytes.remove_prefix(2);
    return order == ByteOrder::little ? (second << 8) | first : (first << 8) | second;
  };
  std::string text;
  while (!bytes.empty()) {
    char32_t code = take_unit();
    if (code >= 0xD800 && code <= 0xDFFF) {
      const char32_t low = take_unit();
      if (code >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) {
        throw InvalidInput("the UTF-16 text has half of a character");
      }
      code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
    }
    append_utf8(text, code);
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  // It differs from Unicode only in 0x80..0x9F.
  constexpr std::u32string_view kDiffering = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
  static_assert(kDiffering.size() == 0x20);
  std::string text;
  for (const unsigned char byte : bytes) {
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? kDiffering[byte - 0x80] : byte);
  }
  return text;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::optional<Utf8Character> character = first_character(text);
    if (!character) {
      return false;
    }
    text.remove_prefix(character->bytes);
  }
  return true;
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    // A program that writes "\r\n" to a text file on Windows gets the first of these.
    constexpr std::array kLineEnds{"\r\r\n"sv, "\r\n"sv, "\r"sv, "\u2028"sv};
    const auto* end = std::ranges::find_if(kLineEnds, [&](std::string_view each) { return text.starts_with(each); });
    plain += end == kLineEnds.end() ? text.front() : '\n';
    text.remove_prefix(end == kLineEnds.end() ? 1 : end->size());
  }
  return plain;
}

struct Spelling {
  std::u32string_view typed;
  std::string_view plain;
};

constexpr std::array<Spelling, 7> kSpellings{{
    {U"\t\n\u00A0\u2002\u2003\u2007\u2009\u202F\u3000•", " "},
    {U"\u200B\u200E\u200F\u2060\uFE0F\uFEFF", ""},
    {U"‐‑–—−", "-"},
    {U"→⇒⟶⟹➔➜➝➞➡↦⇨", "->"},
    {U"↔⇔⟷⇄", "<->"},
    {U"‘’", "'"},
    {U"“”„", "\""},
}};

char32_t ascii_form(char32_t code) {
  if (code >= U'！' && code <= U'～') {
    return code - U'！' + '!';
  }
  for (const char32_t zero : {U'\u0660', U'\u06F0', U'\u0966'}) {  // Arabic, Persian and Devanagari digits.
    if (code >= zero && code <= zero + 9) {
      return code - zero + '0';
    }
  }
  return code;
}

}  // namespace

std::string decode_file(std::string_view bytes, Notes& notes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    throw InvalidInput("this is a workbook or an archive; save the sheet as CSV");
  }
  const std::optional<ByteOrder> order = utf16_order(bytes);
  std::string text = order ? from_utf16(bytes, *order) : std::string(bytes);
  if (text.contains('\0')) {
    throw InvalidInput("this is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV or JSON");
  }
  if (text.starts_with("\uFEFF")) {
    text.erase(0, "\uFEFF"sv.size());
  }
  if (text.ends_with('\x1A')) {  // The end-of-file mark of DOS.
    text.pop_back();
  }
  if (!is_utf8(text)) {
    text = from_windows_1252(text);
    notes.add("The file is not UTF-8, so it was read as Windows-1252.");
  }
  return with_plain_line_ends(text);
}

std::string simplify(std::string_view text) {
  std::string simple;
  while (!text.empty()) {
    const Utf8Character character = first_character(text).value_or(Utf8Character{.code = U'?', .bytes = 1});
    text.remove_prefix(character.bytes);
    const char32_t code = ascii_form(character.code);
    const auto* spelling =
        std::ranges::find_if(kSpellings, [&](const Spelling& each) { return each.typed.contains(code); });
    if (spelling != kSpellings.end()) {
      simple += spelling->plain;
    } else {
      append_utf8(simple, code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code);
    }
  }
  simple.erase(simple.find_last_not_of(' ') + 1);
  return simple.erase(0, simple.find_first_not_of(' '));
}

}  // namespace serpentine::importing
