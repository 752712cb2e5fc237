#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/unicode.hpp>

namespace serpentine {
namespace {

// Normalising takes quadratic time on a long run of combining marks, so oversized input is refused unread.
constexpr std::size_t kMaxRawBytes = 4 * kMaxNameBytes;

// No script needs more on one letter, and taller stacks spill over the lines around them.
constexpr int kMaxStackedMarks = 6;

const utf8proc_property_t& properties(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

bool is_space(char32_t code) {
  return properties(code).category == UTF8PROC_CATEGORY_ZS || code == '\t' || code == '\n' || code == '\r';
}

bool is_stacking_mark(char32_t code) {
  const auto category = properties(code).category;
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

bool is_visible(char32_t code) {
  constexpr char32_t kBrailleBlank = 0x2800;
  const utf8proc_property_t& property = properties(code);
  const bool is_blank = property.ignorable || property.category == UTF8PROC_CATEGORY_CF || code == kBrailleBlank;
  return !is_blank && !is_space(code) && !is_stacking_mark(code);
}

bool stacks_too_high(std::u32string_view codes) {
  int marks = 0;
  for (const char32_t code : codes) {
    if (is_visible(code)) {
      marks = 0;
    } else if (is_stacking_mark(code) && ++marks > kMaxStackedMarks) {
      return true;
    }
  }
  return false;
}

std::u32string_view trimmed(std::u32string_view codes) {
  while (!codes.empty() && is_space(codes.front())) {
    codes.remove_prefix(1);
  }
  while (!codes.empty() && is_space(codes.back())) {
    codes.remove_suffix(1);
  }
  return codes;
}

// `text` is valid UTF-8 with no null character.
std::string to_nfc(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> normal(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free);
  if (normal == nullptr) {
    throw std::bad_alloc();
  }
  return reinterpret_cast<const char*>(normal.get());
}

[[noreturn]] void refuse_as_too_long(std::string_view name) {
  throw InvalidInput("the name " + quote(name) + " is too long; the limit is " + std::to_string(kMaxNameCharacters) +
                     " characters");
}

}  // namespace

std::string clean_name(std::string_view name) {
  if (name.size() > kMaxRawBytes) {
    refuse_as_too_long(name);
  }
  const std::optional<std::u32string> codes = decode_utf8(name);
  if (!codes) {
    throw InvalidInput("the name " + quote(name) + " is not valid UTF-8");
  }
  const std::string text = encode_utf8(trimmed(*codes));
  if (escape(text, kMaxRawBytes) != text) {
    throw InvalidInput("the name " + quote(name) + " holds a control character or a direction override");
  }
  std::string normal = to_nfc(text);
  const std::u32string normal_codes = *decode_utf8(normal);
  if (std::ranges::none_of(normal_codes, is_visible)) {
    throw InvalidInput("a name needs at least one visible character");
  }
  if (stacks_too_high(normal_codes)) {
    throw InvalidInput("a name may have at most " + std::to_string(kMaxStackedMarks) + " accents on one letter");
  }
  if (normal.size() > kMaxNameBytes || graphemes(normal).size() > kMaxNameCharacters) {
    refuse_as_too_long(name);
  }
  return normal;
}

}  // namespace serpentine
