#include <algorithm>

#include <serpentine/formats/import/dates.hpp>
#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/statement.hpp>
#include <serpentine/formats/import/vocabulary.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

constexpr std::string_view kFillers = "a at cell from go goes leads on square the to";
constexpr std::string_view kHeadingFillers =
    "all are both cells here list my of our pairs positions squares two way ways";
constexpr std::string_view kNumberWords =
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred";

bool is_number_like(const Token& token) {
  return token.text.find_first_of("0123456789") != std::string::npos || is_one_of(token.text, kNumberWords);
}

// "P1", but not "l4" or "S17", which may be a mistyped cell or a kind with its start.
bool is_numbered_name(std::string_view word) {
  const std::size_t digit = word.find_first_of("0123456789");
  return digit > 0 && digit != std::string_view::npos && !is_one_of(word.substr(0, digit), "i l o s");
}

// A lone # opens a comment, unless it stands in a pair.
bool hides_number(const Row& row, std::string_view field) {
  return is_overflow(field) && row.fields.size() > 1 && (field.size() > 1 || row.fields.size() == 2);
}

}  // namespace

Statement::Statement(const Row& row, char separator) : row_(row), separator_(separator) {
  for (const std::string& written : row.fields) {
    const std::string field = simplify(written);
    const bool is_hidden = hides_number(row, field);
    const std::string_view meant = is_hidden ? field : without_comment(field);
    // "4,14" alone on its line is a pair, whatever separates the fields elsewhere.
    if (is_hidden || (is_numeral(meant) && (row.fields.size() > 1 || !meant.contains(',') || meant.ends_with(",0")))) {
      ++number_fields_;
      tokens_.push_back({Token::Type::number, std::string(meant)});
    } else {
      std::ranges::move(tokens_of(meant), std::back_inserter(tokens_));
      date_ = is_pair_turned_date(meant) ? written : date_;
    }
    if (meant.size() < field.size()) {
      is_comment_ = tokens_.empty();
      break;
    }
  }
  for (const Token& token : tokens_) {
    classify(token);
  }
}

void Statement::classify(const Token& token) {
  const std::string_view kind = token.type == Token::Type::two_way_arrow ? kPortal : jump_kind_named(token.text);
  if (token.type == Token::Type::number) {
    numbers_.push_back(token.text);
  } else if (!kind.empty() && (kind_.empty() || kind_ == kind)) {
    kind_ = kind;
  } else if (token.type != Token::Type::arrow && !is_one_of(token.text, kFillers)) {
    other_words_.push_back(token.text);
  }
  arrows_ += token.type == Token::Type::arrow || token.type == Token::Type::two_way_arrow ? 1 : 0;
}

bool Statement::is_heading() const {
  const auto fits = [](const std::string& word) { return is_one_of(word, kHeadingFillers); };
  return !kind_.empty() && numbers_.empty() && std::ranges::all_of(other_words_, fits) && arrows_ == 0;
}

bool Statement::is_count() const {
  return numbers_.size() == 1 && other_words_.empty() && arrows_ == 0;
}

bool Statement::is_size() const {
  const auto names_size = [](const std::string& word) { return is_one_of(word, "size cells squares"); };
  const auto fits = [&](const std::string& word) { return names_size(word) || word == "board"; };
  return numbers_.size() == 1 && kind_.empty() && std::ranges::any_of(other_words_, names_size) &&
         std::ranges::all_of(other_words_, fits);
}

bool Statement::is_name() const {
  const bool opens_with_name =
      !tokens_.empty() && (!is_number_like(tokens_.front()) || is_numbered_name(tokens_.front().text));
  const bool is_named_player = opens_with_name && numbers_.size() <= 1 && arrows_ == 0 && kind_.empty();
  return is_named_player || !might_be_jump();
}

int Statement::number() const {
  return whole_number(numbers_.front(), separator_);
}

bool Statement::might_be_jump() const {
  if (number_fields_ > 0 || !date_.empty() || (!numbers_.empty() && other_words_.empty())) {
    return true;
  }
  const bool opens_with_word = !tokens_.empty() && !is_number_like(tokens_.front());
  const std::vector<Token> tokens = opens_with_word || numbers_.size() == 1 ? without_dates(tokens_) : tokens_;
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(tokens, is_number_like));
  if (numbers == 0) {
    return false;
  }
  const auto has_word = [&](std::string_view list) {
    return std::ranges::any_of(tokens, [&](const Token& token) { return is_one_of(token.text, list); });
  };
  const auto both_numbers = [](const Token& left, const Token& right) {
    return is_number_like(left) && is_number_like(right);
  };
  const bool has_pair = std::ranges::adjacent_find(tokens, both_numbers) != tokens.end();
  const bool is_short_and_opens_with_number = tokens.front().type == Token::Type::number && tokens.size() <= 3;
  return arrows_ > 0 || has_pair || is_short_and_opens_with_number || 2 * numbers > tokens.size() ||
         has_word(numbers == 1 ? "ladder snake chute portal" : "ladder snake chute portal from to start end up down");
}

bool Statement::could_be_title() const {
  if (is_school_year(meant_by(row_.fields.back())) && tokens_.size() <= 2) {
    return true;
  }
  const auto is_plain_word = [](const std::string& word) { return !is_number_like({Token::Type::word, word}); };
  if (arrows_ > 0 || number_fields_ > 1 || std::ranges::none_of(other_words_, is_plain_word)) {
    return false;
  }
  const bool opens_like_jump = tokens_.front().type == Token::Type::number || tokens_.front().text == "from";
  const std::size_t kinds = Mentions(row_.text).kinds.size();
  return kinds > 1 || (kinds == 0 && !opens_like_jump);
}

void Statement::check_for_dates() const {
  if (!date_.empty()) {
    throw InvalidInput(quote(date_) + " might be a jump that a spreadsheet turned into a date; " +
                       "give the start and the end a column each, or put # before a remark");
  }
  if (!is_marked_as_jump() && is_school_year(meant_by(row_.fields.back()))) {
    throw InvalidInput(quote(row_.text) + " could be a jump or a year; write a jump with ->, or put # before a title");
  }
}

// "To 14 from 4", or the row "To,14,7" of a table that lies on its side.
void Statement::check_start_is_first() const {
  bool awaits_end = false;
  for (const Token& token : tokens_) {
    if (token.text == (awaits_end ? "from" : "to")) {
      throw InvalidInput(quote(row_.text) +
                         " does not give a start and then its end; each jump needs a row of its own");
    }
    awaits_end = awaits_end != (token.type == Token::Type::number);
  }
}

std::vector<Jump> Statement::jumps(std::string_view usual_kind) const {
  check_for_dates();
  const bool is_list_of_arrows = arrows_ > 0 && numbers_.size() == 2 * arrows_;
  if (!other_words_.empty()) {
    throw InvalidInput(quote(row_.text) + " might be a jump, but " + quote(other_words_.front()) +
                       " is no cell or kind of jump; correct it, or put # before a remark");
  }
  if (numbers_.size() < 2) {
    throw InvalidInput(quote(row_.text) + " needs both a start and an end");
  }
  if (numbers_.size() > 2 && !is_list_of_arrows) {
    throw InvalidInput(quote(row_.text) + " has " + std::to_string(numbers_.size()) +
                       " numbers; keep two, or name the start and end columns in a header");
  }
  if (arrows_ > 1 && kind_ == kPortal && std::ranges::count(tokens_, Token::Type::arrow, &Token::type) > 0) {
    throw InvalidInput(quote(row_.text) + " has portals among other jumps; give each its own line");
  }
  check_start_is_first();
  std::vector<Jump> jumps;
  for (std::size_t start = 0; start < numbers_.size(); start += 2) {
    jumps.push_back(jump_between(kind_.empty() ? usual_kind : kind_, whole_number(numbers_[start], separator_),
                                 whole_number(numbers_[start + 1], separator_)));
  }
  return jumps;
}

void Statement::skip(Notes& notes) const {
  if (is_comment_) {
    notes.skip("comments", row_.line);
  } else {
    notes.add("Skipped line " + std::to_string(row_.line) + " as a title: " + quote(row_.text) + ".");
  }
}

}  // namespace serpentine::importing
