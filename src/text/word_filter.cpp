#include <algorithm>

#include <utf8proc.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>
#include <serpentine/text/folding.hpp>
#include <serpentine/text/name.hpp>
#include <serpentine/text/unicode.hpp>
#include <serpentine/text/word_filter.hpp>

namespace serpentine {
namespace {

constexpr std::u32string_view kDisguises = U"013457@$";
constexpr std::u32string_view kDisguised = U"oieastas";

enum class Digits { are_letters, part_words };

bool is_letter(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

// Each word, and last all of them run together.
std::vector<std::string> words_in(std::string_view text, Digits digits) {
  std::vector<std::string> words(1);
  std::string together;
  const std::u32string codes = decode_utf8(bare_letters(text)).value();
  for (char32_t code : codes) {
    if (const auto at = kDisguises.find(code); at != std::u32string_view::npos && digits == Digits::are_letters) {
      code = kDisguised[at];
    }
    if (is_letter(code)) {
      const std::string letter = encode_utf8({&code, 1});
      words.back() += letter;
      together += letter;
    } else {
      words.emplace_back();
    }
  }
  words.push_back(together);
  return words;
}

bool matches_anywhere(std::string_view entry) {
  return entry.starts_with('*') && entry.ends_with('*');
}

std::string letters_of(std::string_view entry) {
  return words_in(entry, Digits::are_letters).back();
}

}  // namespace

WordFilter::WordFilter(const std::vector<std::string>& entries) {
  for (const std::string& entry : entries) {
    if (matches_anywhere(entry)) {
      parts_.push_back(letters_of(entry));
    } else {
      whole_words_.insert(letters_of(entry));
    }
  }
}

bool WordFilter::allows(std::string_view name) const {
  for (const Digits digits : {Digits::are_letters, Digits::part_words}) {
    const std::vector<std::string> words = words_in(name, digits);
    if (std::ranges::any_of(words, [&](const std::string& word) { return whole_words_.contains(word); }) ||
        std::ranges::any_of(parts_, [&](const std::string& part) { return words.back().contains(part); })) {
      return false;
    }
  }
  return true;
}

std::string clean_filter_entry(std::string_view entry) {
  const std::string clean = clean_name(entry);
  const std::string letters = letters_of(clean);
  if (letters.empty() || (clean.contains('*') && !matches_anywhere(clean))) {
    throw InvalidInput(quote(entry) + " must be a word, or a word with a star at each end");
  }
  return matches_anywhere(clean) ? "*" + letters + "*" : letters;
}

}  // namespace serpentine
