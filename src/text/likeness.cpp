#include <algorithm>
#include <stdexcept>

#include <unicode/uspoof.h>
#include <utf8proc.h>

#include <serpentine/text/folding.hpp>
#include <serpentine/text/likeness.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/unicode.hpp>

namespace serpentine {
namespace {

void require_success(UErrorCode status) {
  if (U_FAILURE(status)) {
    throw std::runtime_error(std::string("ICU could not compare names: ") + u_errorName(status));
  }
}

const USpoofChecker* spoof_checker() {
  static const icu::LocalUSpoofCheckerPointer checker([] {
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker* opened = uspoof_open(&status);
    require_success(status);
    return opened;
  }());
  return checker.getAlias();
}

// Decomposed, with one letter standing for all that look like it.
std::string skeleton(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString result;
  uspoof_getSkeletonUnicodeString(spoof_checker(), 0, icu::UnicodeString::fromUTF8(text), result, &status);
  require_success(status);
  std::string bytes;
  result.toUTF8String(bytes);
  return bytes;
}

bool shows_nothing(char32_t code) {
  // Symbols that fonts may draw as nothing: the Braille blank, the object replacement and the null notehead.
  const bool is_blank_symbol = code == 0x2800 || code == 0xfffc || code == 0x1d159;
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  return is_blank_symbol || property.ignorable || property.category == UTF8PROC_CATEGORY_ZS ||
         property.category == UTF8PROC_CATEGORY_CF;
}

// Blanks could push a mark that follows them out of sight.
std::string without_padding(std::string_view name) {
  std::string result;
  bool after_blank = false;
  for (const std::string& character : graphemes(name)) {
    const bool blank = shows_nothing(decode_utf8(character).value().front());
    if (!blank) {
      result += (after_blank ? " " : "") + character;
    }
    after_blank = blank;
  }
  return result;
}

// The vowel signs of scripts such as Devanagari are not among these, since they make another name.
bool is_easily_overlooked(char32_t code) {
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  const bool is_accent = (code >= 0x300 && code <= 0x36f) || (code >= 0x1ab0 && code <= 0x1aff) ||
                         (code >= 0x1dc0 && code <= 0x1dff) || (code >= 0xfe20 && code <= 0xfe2f);
  const bool is_punctuation = property.category >= UTF8PROC_CATEGORY_PC && property.category <= UTF8PROC_CATEGORY_PO;
  return is_accent || is_punctuation || shows_nothing(code);
}

std::string likeness_of(const std::string& text) {
  const std::string folded = skeleton(name_key(skeleton(text)));
  std::u32string codes = decode_utf8(folded).value();
  std::erase_if(codes, is_easily_overlooked);
  // A capital I passes for l, and is also the same letter as i.
  std::ranges::replace(codes, U'i', U'l');
  return codes.empty() ? folded : encode_utf8(codes);
}

}  // namespace

std::set<std::string> likenesses(std::string_view name) {
  // Case changes what a letter resembles: the Greek nu is an N or a v.
  return {likeness_of(std::string(name)), likeness_of(name_key(name))};
}

std::string marked_as_guest(std::string_view name, int number) {
  const std::string mark = number == 1 ? " (guest)" : " (guest " + std::to_string(number) + ")";
  std::string kept;
  std::size_t characters = mark.size();
  for (const std::string& character : graphemes(without_padding(name))) {
    if (++characters > kMaxNameCharacters || kept.size() + character.size() + mark.size() > kMaxNameBytes) {
      break;
    }
    kept += character;
  }
  return clean_name(kept + mark);
}

}  // namespace serpentine
