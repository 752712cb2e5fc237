#include <algorithm>
#include <optional>
#include <utility>

#include <serpentine/formats/formula_guard.hpp>
#include <serpentine/formats/import/header.hpp>
#include <serpentine/formats/import/layouts.hpp>
#include <serpentine/formats/import/other_columns.hpp>
#include <serpentine/formats/import/section.hpp>
#include <serpentine/formats/import/statement.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

class ListReader {
 public:
  ListReader(const Sheet& sheet, Draft& draft)
      : sheet_(sheet), separator_(sheet.separator), draft_(draft), section_(sheet.separator) {}

  void read() {
    has_header_ = std::ranges::any_of(sheet_.rows, is_header);
    const Row* above = nullptr;
    for (const Row& row : sheet_.rows) {
      read_row(row, std::exchange(above, &row));
    }
    close_table();
  }

 private:
  void read_row(const Row& row, const Row* above) {
    const bool holds_name = header_ && meant(row, header_->kind) == "name";  // A board may be called "Start".
    if (std::optional<Header> header = holds_name ? std::nullopt : Header::named_by(row, above)) {
      close_table();
      section_.pass_header(!header->jumps.contains(""));
      others_.emplace(*header);
      header_ = std::move(header);
      return;
    }
    on_line(row.line, [&] {
      const Statement statement(row, separator_);
      const Row in_columns = header_ && header_->is_spaced ? split_at_spaces(row) : row;
      if (!header_ || !follows_header(in_columns, statement)) {
        read_statement(row, statement);
      } else if (!read_columns(in_columns)) {
        pass(row, statement);
      }
    });
  }

  void close_table() {
    if (others_) {
      others_->note_ignored(draft_.notes());
    }
  }

  bool is_above_header() const { return has_header_ && !header_; }

  // Titles, headings and comments may stand between the rows of a table.
  bool follows_header(const Row& row, const Statement& statement) const {
    if (statement.is_wordless() || row.fields.size() < 2) {
      return false;
    }
    if (header_->is_spaced) {
      return statement.might_be_jump() && row.fields.size() == header_->names.size();
    }
    return header_->kind.has_value() || !statement.is_size();
  }

  void read_statement(const Row& row, const Statement& statement) {
    const bool is_top_title = is_above_header() && !has_jumps_ && statement.could_be_title();
    if (statement.is_size()) {
      draft_.set_size(statement.number());
    } else if (statement.is_heading() || !statement.might_be_jump() || is_top_title) {
      pass(row, statement);
    } else {
      read_typed_jumps(row, statement);
    }
  }

  void pass(const Row& row, const Statement& statement) {
    section_.pass(row);
    if (!statement.is_heading()) {
      statement.skip(draft_.notes());
    }
  }

  void read_typed_jumps(const Row& row, const Statement& statement) {
    check_order_is_plain(row);
    const std::vector<Jump> jumps = statement.jumps(section_.kind());
    if (is_above_header() && !statement.is_marked_as_jump() && section_.kind().empty()) {
      throw InvalidInput(quote(row.text) + " is above the header; move a jump below it, or put # before a title");
    }
    for (const Jump& jump : jumps) {
      if (statement.kind().empty()) {
        section_.check_kind(jump);
      }
      if (!statement.is_marked_as_jump()) {
        section_.check_order(row);
      }
      draft_.add_jump(row.line, jump);
    }
    has_jumps_ = true;
  }

  // A row such as "4 14" under the header "end,start" could be meant either way.
  void check_order_is_plain(const Row& row) const {
    const auto is_swapped = [](const auto& pair) {
      return pair.second.start > pair.second.end || pair.second.is_by_height;
    };
    if (header_ && std::ranges::any_of(header_->jumps, is_swapped)) {
      throw InvalidInput(quote(row.text) + " does not have the columns that the header names");
    }
  }

  // False for a title.
  bool read_columns(const Row& row) {
    others_->check_numbers(row);
    std::string kind = meant(row, header_->kind);
    std::ranges::replace(kind, ' ', '_');
    if (!kind.empty() && jump_kind_named(kind).empty()) {
      read_other_part(row, kind);
      return true;
    }
    bool has_jump = false;
    for (const auto& [kind_of_columns, columns] : header_->jumps) {
      if (!meant(row, columns.start).empty() || !meant(row, columns.end).empty()) {
        read_jump(row, columns, kind.empty() ? kind_of_columns : jump_kind_named(kind));
        has_jump = true;
      }
    }
    if (!has_jump && (!kind.empty() || Statement(row, separator_).might_be_jump())) {
      throw InvalidInput(quote(row.text) + " has nothing in the start and end columns");
    }
    return has_jump;
  }

  void read_jump(const Row& row, const JumpColumns& columns, std::string_view kind_by_header) {
    const std::string_view own_kind = kind_by_header.empty() ? others_->take_kind(row) : kind_by_header;
    const std::string_view kind = own_kind.empty() ? section_.kind() : own_kind;
    int from = number_in(row, columns.start, "start");
    int to = number_in(row, columns.end, "end");
    if (columns.is_by_height && kind.empty()) {
      throw InvalidInput("a top and a bottom could be a snake or a ladder; add a kind column");
    }
    if (columns.is_by_height && kind == kSnake) {
      std::swap(from, to);
    }
    const Jump jump = jump_between(kind, from, to);
    if (kind_by_header.empty()) {
      others_->check_remarks(row, jump);
    }
    if (own_kind.empty()) {
      section_.check_kind(jump);
    }
    draft_.add_jump(row.line, jump);
  }

  // The rows that to_csv() writes for all but the jumps.
  void read_other_part(const Row& row, const std::string& kind) {
    const JumpColumns& columns = header_->jumps.begin()->second;
    const std::string text = header_->value ? unguard_formulas(row.field(*header_->value)) : "";
    const std::optional<std::size_t> setting = meant(row, header_->value).empty() ? columns.start : header_->value;
    if (!meant(row, columns.end).empty()) {
      throw InvalidInput(quote(kind) + " is no kind of jump; choose ladder, snake or portal");
    }
    if (kind == "name") {
      draft_.set_name(text);
    } else if (kind == "size") {
      draft_.set_size(number_in(row, setting, "size"));
    } else if (kind == "columns") {
      draft_.set_columns(number_in(row, setting, "number of columns"));
    } else if (kind == "numbering") {
      draft_.set_numbering(meant(row, setting));
    } else if (kind == "label") {
      draft_.add_label(row.line, number_in(row, columns.start, "label's cell"), text);
    } else {
      draft_.add_special_cell(row.line, number_in(row, columns.start, "cell of " + quote(kind)), kind);
    }
  }

  static std::string meant(const Row& row, std::optional<std::size_t> column) {
    return column ? meant_by(row.field(*column)) : "";
  }

  int number_in(const Row& row, std::optional<std::size_t> column, const std::string& what) const {
    const std::string text = meant(row, column);
    if (text.empty()) {
      throw InvalidInput("the " + what + " is missing from " + quote(row.text));
    }
    return whole_number(text, separator_);
  }

  const Sheet& sheet_;
  char separator_;
  Draft& draft_;
  std::optional<Header> header_;
  std::optional<OtherColumns> others_;  // Of the header.
  Section section_;
  bool has_header_ = false;  // Anywhere in the sheet.
  bool has_jumps_ = false;
};

}  // namespace

void read_list_layout(const Sheet& sheet, Draft& draft) {
  ListReader(sheet, draft).read();
}

}  // namespace serpentine::importing
