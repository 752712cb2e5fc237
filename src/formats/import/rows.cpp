#include <algorithm>
#include <optional>
#include <utility>

#include <serpentine/formats/import/encoding.hpp>
#include <serpentine/formats/import/phrase.hpp>
#include <serpentine/formats/import/rows.hpp>

namespace serpentine::importing {
namespace {

constexpr std::size_t kMaxRows = 30'000;  // A jump and a label on every cell of the largest board, and to spare.
constexpr std::size_t kMaxFieldBytes = 10'000;
constexpr int kSampledRows = 200;

// In order of preference, since a file with decimal commas has as many lines with commas as with its separator.
constexpr std::string_view kSeparators = "\t;|,";

class RowReader {
 public:
  RowReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  bool at_end() const { return rest_.empty(); }

  Row next() {
    const std::string_view start = rest_;
    Row row{.line = line_};
    for (std::size_t column = 0; column == 0 || take(separator_); ++column) {
      std::string field = take_field();
      if (field.find_first_not_of(' ') != std::string::npos || (!field.empty() && column > 0)) {
        row.fields.resize(std::min(column, kMaxFields));
        row.fields.push_back(std::move(field));
      }
    }
    row.text = start.substr(0, start.size() - rest_.size());
    line_ += static_cast<int>(std::ranges::count(row.text, '\n')) + 1;
    take('\n');
    return row;
  }

 private:
  bool take(char character) {
    const bool is_next = rest_.starts_with(character);
    rest_.remove_prefix(is_next ? 1 : 0);
    return is_next;
  }

  bool ends_field(std::size_t offset) const {
    return offset >= rest_.size() || rest_[offset] == separator_ || rest_[offset] == '\n';
  }

  std::string take_field() {
    while (take(' ')) {
    }
    if (std::optional<std::string> quoted = take_quoted()) {
      return *std::move(quoted);
    }
    std::size_t end = 0;
    while (!ends_field(end)) {
      ++end;
    }
    const std::string_view field = rest_.substr(0, end);
    rest_.remove_prefix(end);
    return std::string(field.substr(0, field.find_last_not_of(' ') + 1));
  }

  // A quote that is not closed at the end of a field is ordinary text, so it cannot swallow the lines below.
  std::optional<std::string> take_quoted() {
    if (!rest_.starts_with('"')) {
      return std::nullopt;
    }
    std::string field;
    for (std::size_t offset = 1; offset < rest_.size(); ++offset) {
      if (rest_.substr(offset).starts_with("\"\"")) {
        ++offset;
      } else if (rest_[offset] == '"') {
        const std::size_t end = std::min(rest_.find_first_not_of(' ', offset + 1), rest_.size());
        if (!ends_field(end)) {
          break;
        }
        rest_.remove_prefix(end);
        return field;
      }
      field += rest_[offset];
    }
    return std::nullopt;
  }

  std::string_view rest_;
  char separator_;
  int line_ = 1;
};

// Excel's way to name the separator: a first line of "sep=;".
std::optional<char> declared_separator(std::string_view text) {
  text.remove_prefix(text.starts_with('"') ? 1 : 0);
  const bool is_declared = text.size() > 4 && simplify(text.substr(0, 4)) == "sep=" && kSeparators.contains(text[4]);
  return is_declared ? std::optional(text[4]) : std::nullopt;
}

int count_rows_split_into_numbers(std::string_view text, char separator) {
  const auto is_number = [](const std::string& field) {
    return field.size() <= kMaxFieldBytes && is_numeral(simplify(field));
  };
  int count = 0;
  RowReader reader(text, separator);
  for (int sampled = 0; sampled < kSampledRows && !reader.at_end();) {
    const Row row = reader.next();
    sampled += row.fields.empty() ? 0 : 1;
    count += row.text.contains(separator) && std::ranges::any_of(row.fields, is_number) ? 1 : 0;
  }
  return count;
}

char likeliest_separator(std::string_view text) {
  char best = ',';
  int best_count = 0;
  for (const char separator : kSeparators) {
    const int count = text.contains(separator) ? count_rows_split_into_numbers(text, separator) : 0;
    if (count > best_count) {
      best = separator;
      best_count = count;
    }
  }
  return best;
}

void check_bounds(const Row& row, std::size_t rows_before) {
  if (rows_before == kMaxRows) {
    refuse_line(row.line, "a file may have at most " + std::to_string(kMaxRows) + " rows");
  }
  if (row.fields.size() > kMaxFields) {
    refuse_line(row.line, "a row may have at most " + std::to_string(kMaxFields) + " columns");
  }
  if (std::ranges::any_of(row.fields, [](const std::string& field) { return field.size() > kMaxFieldBytes; })) {
    refuse_line(row.line, "a field may have at most " + std::to_string(kMaxFieldBytes) + " bytes");
  }
}

}  // namespace

Sheet split_rows(std::string_view text, Notes& notes) {
  const std::optional<char> declared = declared_separator(text);
  Sheet sheet{.separator = declared ? *declared : likeliest_separator(text)};
  RowReader reader(text, sheet.separator);
  while (!reader.at_end()) {
    Row row = reader.next();
    check_bounds(row, sheet.rows.size());
    if (declared && row.line == 1 && row.fields.size() == 1) {
      continue;
    }
    if (std::ranges::all_of(row.fields, [](const std::string& field) { return simplify(field).empty(); })) {
      notes.skip("blank rows", row.line);
    } else {
      sheet.rows.push_back(std::move(row));
    }
  }
  return sheet;
}

}  // namespace serpentine::importing
