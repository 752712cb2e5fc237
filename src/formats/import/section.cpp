#include <string>

#include <serpentine/formats/import/header.hpp>
#include <serpentine/formats/import/section.hpp>
#include <serpentine/formats/import/statement.hpp>
#include <serpentine/formats/import/vocabulary.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

std::string cite(const Row& row) {
  return quote(row.text) + " on line " + std::to_string(row.line);
}

}  // namespace

void Section::pass(const Row& row) {
  const Statement statement(row, separator_);
  if (statement.is_heading()) {
    open(statement.kind());
  } else if (!statement.is_wordless()) {
    pass_title(row);
  } else if (const Mentions said(row.text); said.has_plural_kind && said.words <= 2) {
    // "# Portals" may be a heading, or one that was put out of use.
    open("");
    suspect(said.only_kind() == kPortal ? kPortal : "", row);
  }
}

void Section::pass_title(const Row& row) {
  const Mentions said(row.text);
  if (said.kinds.empty()) {
    // Under "Snakes" a wrong kind shows by its direction, but any pair can be a portal.
    if (kind_ == kPortal && has_jumps_) {
      open("");
      suspect(kPortal, row);
    }
  } else if (said.only_kind().empty() || said.only_kind() != kind_) {
    open("");
    if (said.kinds.contains(kPortal) && (said.kinds.size() == 1 || is_row_of_headings(row))) {
      suspect(kPortal, row);
    } else if (said.has_plural_kind) {  // Unlike "Long snakes", "Snake Island" is a name.
      suspect(said.only_kind(), row);
    }
  }
  last_title_ = &row;
  reversing_title_ = said.may_put_end_first() ? &row : reversing_title_;
}

void Section::pass_header(bool names_kinds) {
  if (names_kinds) {
    open("");
  }
  last_title_ = nullptr;
  reversing_title_ = nullptr;
}

void Section::open(std::string_view kind) {
  *this = Section(separator_);
  kind_ = kind;
}

void Section::suspect(std::string_view kind, const Row& title) {
  suspected_kind_ = kind;
  suspect_title_ = &title;
}

void Section::check_kind(const Jump& jump) {
  has_jumps_ = true;
  if (!suspected_kind_.empty() && jump.kind != suspected_kind_) {
    throw InvalidInput(cite(*suspect_title_) + " leaves it unclear whether this is a " + jump.kind + " or a " +
                       std::string(suspected_kind_) +
                       "; make that line just Ladders, Snakes or Portals, or take it out");
  }
}

void Section::check_order(const Row& row) const {
  if (!kind_.empty() || !suspected_kind_.empty()) {
    return;  // A jump that is the wrong way round goes against its kind.
  }
  const Row* names = last_title_ != nullptr && is_column_names(*last_title_, row) ? last_title_ : reversing_title_;
  if (names != nullptr) {
    throw InvalidInput(cite(*names) + " does not make plain which number is the start; name the columns start and " +
                       "end, or put # before a title");
  }
}

// It has a word above each number, and is not a sentence such as "My board, by Ann".
bool Section::is_column_names(const Row& title, const Row& below) const {
  const std::string spaced{separator_, ' '};
  if (below.fields.size() < 2 || (title.text.contains(spaced) && !below.text.contains(spaced))) {
    return false;
  }
  for (std::size_t column = 0; column < below.fields.size(); ++column) {
    if (!below.fields[column].empty() && title.field(column).empty()) {
      return false;
    }
  }
  return !Mentions(title.text).puts_start_first();
}

}  // namespace serpentine::importing
