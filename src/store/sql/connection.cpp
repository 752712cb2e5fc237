#include <algorithm>
#include <bit>
#include <span>

#include <fmt/core.h>

#include <serpentine/store/sql/connection.hpp>

namespace serpentine::sql {
namespace {

constexpr std::size_t kMaxRowsPerInsert = 64;

std::string placeholders(std::size_t rows, std::size_t columns) {
  std::string text;
  for (std::size_t index = 0; index < rows * columns; ++index) {
    const char* before = index == 0 ? "(" : index % columns == 0 ? "),(" : ",";
    text.append(before).append(1, '$').append(std::to_string(index + 1));
  }
  return text + ")";
}

}  // namespace

bool Connection::has_table(const std::string& name) {
  const char* statement = dialect() == Dialect::postgres ? "SELECT 1 WHERE to_regclass($1) IS NOT NULL"
                                                         : "SELECT 1 FROM sqlite_schema WHERE name = $1";
  return !query(statement, {name}).empty();
}

Rows Connection::insert(std::string_view head, const Rows& rows, std::string_view tail) {
  Rows returned;
  for (std::span<const Row> left(rows); !left.empty();) {
    // Powers of two keep the number of distinct prepared statements small.
    const std::size_t count = std::bit_floor(std::min(left.size(), kMaxRowsPerInsert));
    Row parameters;
    for (const Row& row : left.first(count)) {
      parameters.insert(parameters.end(), row.begin(), row.end());
    }
    const std::string statement = fmt::format("{} VALUES {} {}", head, placeholders(count, left[0].size()), tail);
    std::ranges::move(query(statement, parameters), std::back_inserter(returned));
    left = left.subspan(count);
  }
  return returned;
}

}  // namespace serpentine::sql
