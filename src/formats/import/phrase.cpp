#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/jump.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

constexpr double kLargestNumber = 1e9;
constexpr std::string_view kPunctuation = " ,;:|=-_.()[]{}\"'*";

bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

// Spreadsheets keep a number as text by writing '4 or ="4".
std::string_view bare_number(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of("='\" "), text.size()));
  return text.substr(0, text.find_last_not_of("'\" ") + 1);
}

std::optional<double> decimal_value(std::string_view text) {
  std::string digits(bare_number(text));
  std::ranges::replace(digits, ',', '.');
  if (digits.empty() || !is_digit(digits.back())) {
    return std::nullopt;
  }
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

// Like 1,000 or 1.000, and small enough to be a cell either way.
bool may_group_thousands(std::string_view text) {
  const std::size_t mark = text.find_first_of(".,");
  return mark != std::string_view::npos && text.size() == mark + 4 && !text.contains('e') &&
         decimal_value(text).value_or(0) <= 10;
}

std::size_t arrow_length(std::string_view text) {
  const std::size_t head = text.find_first_not_of("-=", text.starts_with('<') ? 1 : 0);
  return head != std::string_view::npos && text[head] == '>' ? head + 1 : 0;
}

// A point between digits stays in its word, and so does a minus that is not a dash between two things.
std::size_t word_length(std::string_view text, bool follows_word) {
  const auto digit_at = [&](std::size_t offset) { return offset < text.size() && is_digit(text[offset]); };
  std::size_t length = text.starts_with('-') && digit_at(1) && !follows_word ? 1 : 0;
  for (; length < text.size(); ++length) {
    const bool is_point = text[length] == '.' && length > 0 && digit_at(length - 1) && digit_at(length + 1);
    if (!is_point && (kPunctuation.contains(text[length]) || arrow_length(text.substr(length)) > 0)) {
      break;
    }
  }
  return length;
}

}  // namespace

bool is_numeral(std::string_view text) {
  return decimal_value(text).has_value();
}

int whole_number(std::string_view text, char separator) {
  if (is_overflow(text)) {
    throw InvalidInput(quote(text) + " stands for a number whose column was too narrow; widen it and save again");
  }
  const std::string_view bare = bare_number(text);
  std::optional<double> value = decimal_value(bare);
  if (value && may_group_thousands(bare)) {
    const bool groups_thousands = separator == ',' || (separator == '\t' && !bare.ends_with("000"));
    if (!groups_thousands || bare.contains('.')) {
      throw InvalidInput(quote(text) + " could be thousands or a decimal; write it with digits only");
    }
    value = std::round(*value * 1000);
  }
  if (!value || std::trunc(*value) != *value) {
    throw InvalidInput(quote(text) + " is not a whole number");
  }
  if (std::abs(*value) > kLargestNumber) {
    throw InvalidInput(quote(text) + " is far too large");
  }
  return static_cast<int>(*value);
}

std::string_view without_comment(std::string_view text) {
  for (const std::string_view error : {"#n/a", "#ref!", "#value!", "#div/0!", "#name?", "#num!", "#null!"}) {
    if (text.starts_with(error)) {  // A spreadsheet's failed formula stands where a number should.
      return text;
    }
  }
  if (text.starts_with('#') || text.starts_with("//")) {
    return {};
  }
  return text.substr(0, std::min(text.find(" #"), text.find(" //")));
}

bool is_overflow(std::string_view text) {
  return !text.empty() && text.find_first_not_of('#') == std::string_view::npos;
}

std::string meant_by(std::string_view field) {
  const std::string text = simplify(field);
  return is_overflow(text) ? text : std::string(without_comment(text));
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  bool follows_word = false;
  while (!text.empty()) {
    const std::size_t arrow = arrow_length(text);
    const std::string_view taken = text.substr(0, arrow > 0 ? arrow : word_length(text, follows_word));
    if (arrow > 0) {
      tokens.push_back({taken.starts_with('<') ? Token::Type::two_way_arrow : Token::Type::arrow, std::string(taken)});
    } else if (!taken.empty()) {
      tokens.push_back({is_numeral(taken) ? Token::Type::number : Token::Type::word, std::string(taken)});
    }
    follows_word = arrow == 0 && !taken.empty();
    // A rule of dashes goes in one step, or each of them would be searched for an arrow's head.
    text.remove_prefix(taken.empty() ? std::clamp<std::size_t>(text.find_first_not_of("-="), 1, text.size())
                                     : taken.size());
  }
  return tokens;
}

bool is_one_of(std::string_view word, std::string_view list) {
  if (word.empty() || word.contains(' ')) {
    return false;
  }
  for (std::size_t start = list.find(word); start != std::string_view::npos; start = list.find(word, start + 1)) {
    const std::size_t end = start + word.size();
    if ((start == 0 || list[start - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
      return true;
    }
  }
  return false;
}

std::string_view jump_kind_named(std::string_view word) {
  if (is_one_of(word, "ladder ladders l up")) {
    return kLadder;
  }
  if (is_one_of(word, "snake snakes s down chute chutes slide slides")) {
    return kSnake;
  }
  return is_one_of(word, "portal portals p") ? kPortal : std::string_view();
}

}  // namespace serpentine::importing
