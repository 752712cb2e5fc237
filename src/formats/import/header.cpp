#include <algorithm>
#include <utility>

#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/header.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/rules/jump.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

enum class Role { unknown, start, end, bottom, top, kind, value };

constexpr std::string_view kHeaderFillers = "# at cell field goes jump no number of on pos position space square tile";

Role role_named(std::string_view word) {
  if (is_one_of(word, "start starts starting from begin source src origin head mouth von de desde départ inicio")) {
    return Role::start;
  }
  if (is_one_of(word,
                "end ends ending to finish destination dest dst target tail nach ende ziel à hasta arrivée fin")) {
    return Role::end;
  }
  if (is_one_of(word, "bottom foot base")) {
    return Role::bottom;
  }
  if (word == "top") {
    return Role::top;
  }
  if (is_one_of(word, "kind type typ art tipo")) {
    return Role::kind;
  }
  return word == "value" ? Role::value : Role::unknown;
}

// "StartCell" is two words.
std::string with_words_apart(std::string_view name) {
  std::string apart;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z' && !apart.empty() && apart.back() >= 'a' && apart.back() <= 'z') {
      apart += ' ';
    }
    apart += letter;
  }
  return apart;
}

struct Meaning {
  Role role = Role::unknown;
  std::string_view kind;
};

Meaning meaning_of(std::string_view name) {
  Meaning meaning;
  for (const Token& token : tokens_of(simplify(with_words_apart(name)))) {
    const Role role = role_named(token.text);
    if (role != Role::unknown && meaning.role == Role::unknown) {
      meaning.role = role;
    } else if (const std::string_view kind = jump_kind_named(token.text); !kind.empty()) {
      meaning.kind = kind;
    } else if (!is_one_of(token.text, kHeaderFillers)) {
      return {};
    }
  }
  return meaning;
}

std::optional<std::size_t>* column_for(Header& header, const Meaning& meaning) {
  switch (meaning.role) {
    case Role::unknown:
      return nullptr;
    case Role::kind:
      return &header.kind;
    case Role::value:
      return &header.value;
    case Role::start:
      return &header.jumps[meaning.kind].start;
    case Role::end:
      return &header.jumps[meaning.kind].end;
    case Role::bottom:
    case Role::top:
      JumpColumns& columns = header.jumps[meaning.kind];
      columns.is_by_height = true;
      return meaning.role == Role::bottom ? &columns.start : &columns.end;
  }
  return nullptr;
}

std::optional<Header> read_names(const Row& row, bool is_spaced) {
  Header header{.names = row.fields, .is_spaced = is_spaced};
  std::optional<std::size_t> repeated;
  for (std::size_t index = 0; index < row.fields.size(); ++index) {
    if (std::optional<std::size_t>* column = column_for(header, meaning_of(row.fields[index]))) {
      repeated = column->has_value() ? index : repeated;
      *column = index;
    } else if (is_spaced || is_numeral(simplify(row.fields[index]))) {
      return std::nullopt;  // A title such as "From start to finish", or a jump with a remark.
    }
  }
  const bool is_whole =
      std::ranges::all_of(header.jumps, [](const auto& pair) { return pair.second.start && pair.second.end; });
  if (header.jumps.empty() || row.fields.size() < 2 || (is_spaced && (repeated || !is_whole))) {
    return std::nullopt;
  }
  if (repeated) {
    refuse_line(row.line, "the column " + quote(row.fields[*repeated]) + " means the same as an earlier one");
  }
  if (!is_whole) {
    refuse_line(row.line, "the header " + quote(row.text) + " must name both a start and an end column");
  }
  return header;
}

}  // namespace

std::optional<Header> Header::named_by(const Row& row) {
  const std::string first = simplify(row.fields.front());
  // Unlike a comment, "#" heads a column of row numbers, and "# start" is how some programs open a header.
  if (first.size() > 1 && without_comment(first).empty() && meaning_of(first).role == Role::unknown) {
    return std::nullopt;
  }
  return row.fields.size() == 1 ? read_names(split_at_spaces(row), true) : read_names(row, false);
}

bool Header::uses(std::size_t column) const {
  const auto holds_jump = [&](const auto& pair) { return pair.second.start == column || pair.second.end == column; };
  return kind == column || value == column || std::ranges::any_of(jumps, holds_jump);
}

Row split_at_spaces(const Row& row) {
  Row words{.line = row.line, .text = row.text};
  const std::string text = simplify(row.text);
  for (Token& token : tokens_of(without_comment(text))) {
    if (token.type != Token::Type::arrow) {
      words.fields.push_back(std::move(token.text));
    }
  }
  return words;
}

}  // namespace serpentine::importing
