#include <algorithm>
#include <utility>

#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/header.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/formats/import/vocabulary.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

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

// A merged cell is saved in the first of its columns.
std::string_view kind_over(const Row& headings, std::size_t column) {
  while (column > 0 && headings.field(column).empty()) {
    --column;
  }
  return Mentions(headings.field(column)).only_kind();
}

// A header that has not been checked yet.
struct Names {
  Header header;
  std::optional<std::size_t> repeated;
  bool is_whole = false;
};

std::optional<Names> read_names(const Row& row, bool is_spaced, const Row* headings) {
  Names names{.header = {.names = row.fields, .is_spaced = is_spaced}};
  for (std::size_t index = 0; index < row.fields.size(); ++index) {
    Meaning meaning = meaning_of(row.fields[index]);
    if (headings != nullptr && meaning.kind.empty()) {
      meaning.kind = kind_over(*headings, index);
    }
    if (std::optional<std::size_t>* column = column_for(names.header, meaning)) {
      names.repeated = column->has_value() ? index : names.repeated;
      *column = index;
    } else if (is_spaced || is_numeral(simplify(row.fields[index]))) {
      return std::nullopt;  // A title such as "From start to finish", or a jump with a remark.
    }
  }
  const auto& jumps = names.header.jumps;
  names.is_whole = std::ranges::all_of(jumps, [](const auto& pair) { return pair.second.start && pair.second.end; });
  if (jumps.empty() || row.fields.size() < 2 || (is_spaced && (names.repeated || !names.is_whole))) {
    return std::nullopt;
  }
  return names;
}

std::optional<Names> names_in(const Row& row, const Row* above) {
  const std::string first = simplify(row.fields.front());
  // Unlike a comment, "#" heads a column of row numbers, and "# start" is how some programs open a header.
  if (first.size() > 1 && without_comment(first).empty() && meaning_of(first).role == Role::unknown) {
    return std::nullopt;
  }
  if (row.fields.size() == 1) {
    return read_names(split_at_spaces(row), true, nullptr);
  }
  std::optional<Names> names = read_names(row, false, nullptr);
  // Over a single pair of columns, "Snakes, ladders" is a title.
  const bool needs_headings = names && names->repeated && above != nullptr && is_row_of_headings(*above);
  return needs_headings ? read_names(row, false, above) : names;
}

}  // namespace

std::optional<Header> Header::named_by(const Row& row, const Row* above) {
  std::optional<Names> names = names_in(row, above);
  if (!names) {
    return std::nullopt;
  }
  if (const std::optional<std::size_t> repeated = names->repeated) {
    refuse_line(row.line, "the column " + quote(row.fields[*repeated]) + " means the same as an earlier one");
  }
  if (!names->is_whole) {
    refuse_line(row.line, "the header " + quote(row.text) + " must name both a start and an end column");
  }
  return std::move(names->header);
}

bool is_header(const Row& row) {
  return names_in(row, nullptr).has_value();
}

bool is_row_of_headings(const Row& row) {
  const auto is_kind = [](const std::string& field) { return !Mentions(field).only_kind().empty(); };
  const auto kinds = std::ranges::count_if(row.fields, is_kind);
  return kinds > 1 && kinds + std::ranges::count(row.fields, "") == std::ssize(row.fields);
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
