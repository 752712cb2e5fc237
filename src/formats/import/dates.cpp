#include <algorithm>
#include <string>

#include <serpentine/formats/import/dates.hpp>

namespace serpentine::importing {
namespace {

// As spreadsheets write them in English, and in the other languages whose headers are known.
constexpr std::string_view kMonths =
    "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august september "
    "october november december mär mrz mai okt dez janv févr mars avr juin juil août déc ene abr ago dic";

bool is_year(std::string_view text) {
  return text.size() == 4 && text.starts_with("20") && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

std::vector<Token> without_dates(std::vector<Token> tokens) {
  const auto is_number = [](const Token& token) { return token.type == Token::Type::number; };
  for (auto run = tokens.begin(); run != tokens.end();) {
    const auto end = std::find_if_not(run, tokens.end(), is_number);
    if (std::any_of(run, end, [](const Token& token) { return is_year(token.text); })) {
      std::for_each(run, end, [](Token& token) { token = {Token::Type::word, "date"}; });
    }
    run = end == run ? end + 1 : end;
  }
  return tokens;
}

bool is_pair_turned_date(std::string_view field) {
  const std::vector<Token> tokens = tokens_of(field);
  const auto is_date = [](const Token& month, const Token& number) {
    return number.type == Token::Type::number && !is_year(number.text) && is_one_of(month.text, kMonths);
  };
  return tokens.size() == 2 && (is_date(tokens[0], tokens[1]) || is_date(tokens[1], tokens[0]));
}

bool is_school_year(std::string_view field) {
  if (field.size() < 7 || !is_year(field.substr(0, 4)) || (field[4] != '-' && field[4] != '/')) {
    return false;
  }
  const std::string next = std::to_string(whole_number(field.substr(0, 4), ',') + 1);
  return field.substr(5) == next || field.substr(5) == next.substr(2);
}

}  // namespace serpentine::importing
