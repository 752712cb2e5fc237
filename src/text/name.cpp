#include <algorithm>

#include <utf8proc.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/unicode.hpp>

namespace serpentine {
namespace {

struct Kind {
  std::string noun;
  std::size_t max_characters;
  std::size_t max_bytes;
};

constexpr std::size_t kMaxMessageBytes = 2000;
constexpr std::size_t kMinPasswordCharacters = 8;
constexpr std::size_t kMaxPasswordCharacters = 128;

// Normalising takes quadratic time on a long run of combining marks, so oversized input is refused unread.
constexpr std::size_t kRawBytesPerByte = 4;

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

[[noreturn]] void refuse_as_too_long(std::string_view text, const Kind& kind) {
  throw InvalidInput("the " + kind.noun + " " + quote(text) + " is too long; the limit is " +
                     std::to_string(kind.max_characters) + " characters");
}

std::string clean_line(std::string_view line, const Kind& kind) {
  if (line.size() > kRawBytesPerByte * kind.max_bytes) {
    refuse_as_too_long(line, kind);
  }
  const std::optional<std::u32string> codes = decode_utf8(line);
  if (!codes) {
    throw InvalidInput("the " + kind.noun + " " + quote(line) + " is not valid UTF-8");
  }
  const std::string text = encode_utf8(trimmed(*codes));
  if (escape(text, text.size()) != text) {
    throw InvalidInput("the " + kind.noun + " " + quote(line) + " holds a control character or a direction override");
  }
  std::string normal = composed(text);
  const std::u32string normal_codes = *decode_utf8(normal);
  if (std::ranges::none_of(normal_codes, is_visible)) {
    throw InvalidInput("a " + kind.noun + " needs at least one visible character");
  }
  if (stacks_too_high(normal_codes)) {
    throw InvalidInput("a " + kind.noun + " may have at most " + std::to_string(kMaxStackedMarks) +
                       " accents on one letter");
  }
  if (normal.size() > kind.max_bytes || graphemes(normal).size() > kind.max_characters) {
    refuse_as_too_long(line, kind);
  }
  return normal;
}

[[noreturn]] void refuse_password() {
  throw InvalidInput("a password must be " + std::to_string(kMinPasswordCharacters) + " to " +
                     std::to_string(kMaxPasswordCharacters) + " characters");
}

}  // namespace

std::string clean_name(std::string_view name) {
  return clean_line(name, {"name", kMaxNameCharacters, kMaxNameBytes});
}

std::string clean_title(std::string_view title) {
  return clean_line(title, {"name", kMaxTitleCharacters, kMaxMessageBytes});
}

std::string clean_message(std::string_view message) {
  return clean_line(message, {"message", kMaxChatCharacters, kMaxMessageBytes});
}

std::string clean_password(std::string_view password) {
  if (password.size() > kMaxMessageBytes || !decode_utf8(password)) {
    refuse_password();
  }
  std::string normal = composed(password);
  if (decode_utf8(normal)->size() > kMaxPasswordCharacters) {
    refuse_password();
  }
  return normal;
}

std::string clean_new_password(std::string_view password) {
  std::string normal = clean_password(password);
  if (decode_utf8(normal)->size() < kMinPasswordCharacters) {
    refuse_password();
  }
  return normal;
}

}  // namespace serpentine
