#include <algorithm>
#include <optional>
#include <utility>

#include <serpentine/formats/formula_guard.hpp>
#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/header.hpp>
#include <serpentine/formats/import/layouts.hpp>
#include <serpentine/formats/import/statement.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine::importing {
namespace {

class ListReader {
 public:
  ListReader(char separator, Draft& draft) : separator_(separator), draft_(draft) {}

  void read(const Row& row) {
    const bool holds_name = header_ && meant(row, header_->kind) == "name";  // A board may be called "Start".
    if (std::optional<Header> header = holds_name ? std::nullopt : Header::named_by(row)) {
      header_ = std::move(header);
      note_ignored_columns();
      return;
    }
    on_line(row.line, [&] {
      const Statement statement(row, separator_);
      const Row in_columns = header_ && header_->is_spaced ? split_at_spaces(row) : row;
      if (header_ && follows_header(in_columns, statement)) {
        read_columns(in_columns);
      } else {
        read_statement(row, statement);
      }
    });
  }

 private:
  void note_ignored_columns() {
    for (std::size_t column = 0; column < header_->names.size(); ++column) {
      if (!header_->uses(column) && !header_->names[column].empty()) {
        draft_.notes().add("Ignored the column " + quote(header_->names[column]) + ".");
      }
    }
  }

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
    if (statement.is_heading()) {
      heading_ = statement.kind();
    } else if (statement.is_size()) {
      draft_.set_size(statement.number());
    } else if (!statement.might_be_jump()) {
      statement.skip(draft_.notes());
    } else {
      check_order_is_plain(row);
      for (const Jump& jump : statement.jumps(heading_)) {
        draft_.add_jump(row.line, jump);
      }
    }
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

  void read_columns(const Row& row) {
    check_nothing_is_astray(row);
    std::string kind = meant(row, header_->kind);
    std::ranges::replace(kind, ' ', '_');
    if (!kind.empty() && jump_kind_named(kind).empty()) {
      read_other_part(row, kind);
      return;
    }
    bool has_jump = false;
    for (const auto& [kind_of_columns, columns] : header_->jumps) {
      if (!meant(row, columns.start).empty() || !meant(row, columns.end).empty()) {
        const std::string_view usual_kind = kind_of_columns.empty() ? heading_ : kind_of_columns;
        read_jump(row, columns, kind.empty() ? usual_kind : jump_kind_named(kind));
        has_jump = true;
      }
    }
    if (!has_jump) {
      if (!kind.empty() || Statement(row, separator_).might_be_jump()) {
        throw InvalidInput(quote(row.text) + " has nothing in the start and end columns");
      }
      Statement(row, separator_).skip(draft_.notes());
    }
  }

  // A first column without a name is the row numbers that some programs add.
  void check_nothing_is_astray(const Row& row) const {
    for (std::size_t column = 1; column < row.fields.size(); ++column) {
      const bool is_named = column < header_->names.size() && !header_->names[column].empty();
      if (!is_named && meant(row, column).find_first_of("0123456789") != std::string::npos) {
        throw InvalidInput(quote(row.fields[column]) + " is in a column that the header does not name");
      }
    }
  }

  void read_jump(const Row& row, const JumpColumns& columns, std::string_view kind) {
    int from = number_in(row, columns.start, "start");
    int to = number_in(row, columns.end, "end");
    if (columns.is_by_height && kind.empty()) {
      throw InvalidInput("a top and a bottom could be a snake or a ladder; add a kind column");
    }
    if (columns.is_by_height && kind == kSnake) {
      std::swap(from, to);
    }
    draft_.add_jump(row.line, jump_between(kind, from, to));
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
    return column ? std::string(without_comment(simplify(row.field(*column)))) : "";
  }

  int number_in(const Row& row, std::optional<std::size_t> column, const std::string& what) const {
    const std::string text = meant(row, column);
    if (text.empty()) {
      throw InvalidInput("the " + what + " is missing from " + quote(row.text));
    }
    return whole_number(text, separator_);
  }

  char separator_;
  Draft& draft_;
  std::optional<Header> header_;
  std::string_view heading_;
};

}  // namespace

void read_list_layout(const Sheet& sheet, Draft& draft) {
  ListReader reader(sheet.separator, draft);
  for (const Row& row : sheet.rows) {
    reader.read(row);
  }
}

}  // namespace serpentine::importing
