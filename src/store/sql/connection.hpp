#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The SQL that SQLite and PostgreSQL have in common. Statements are constants; values go in $1, $2...
namespace serpentine::sql {

class Value {
 public:
  using Content = std::variant<std::monostate, std::int64_t, std::string>;

  Value() = default;
  Value(std::integral auto number) : content_(static_cast<std::int64_t>(number)) {}
  Value(std::string text) : content_(std::move(text)) {}
  Value(const char* text) : content_(std::string(text)) {}

  template <class T>
  Value(const std::optional<T>& maybe) : content_(maybe ? Value(*maybe).content_ : Content{}) {}

  bool is_null() const { return std::holds_alternative<std::monostate>(content_); }
  std::int64_t integer() const { return std::get<std::int64_t>(content_); }
  const std::string& text() const { return std::get<std::string>(content_); }
  std::optional<std::int64_t> optional_integer() const { return is_null() ? std::nullopt : std::optional(integer()); }
  std::optional<std::string> optional_text() const { return is_null() ? std::nullopt : std::optional(text()); }
  const Content& content() const { return content_; }

  bool operator==(const Value&) const = default;

 private:
  Content content_;
};

using Row = std::vector<Value>;
using Rows = std::vector<Row>;

enum class Dialect { sqlite, postgres };

// Blocks, so it is used only on a worker. Throws Unavailable when the database, not the statement, is at fault.
class Connection {
 public:
  virtual ~Connection() = default;

  virtual Dialect dialect() const = 0;
  virtual Rows query(const std::string& statement, const Row& parameters) = 0;

  // Several statements, without parameters.
  virtual void run_script(const std::string& script) = 0;

  // Runs work that takes as long as the store is large, without the usual limits on time.
  virtual void run_unhurried(const std::function<void()>& work) { work(); }

  bool has_table(const std::string& name);

  // Runs `head VALUES (...), (...) tail`, in as few statements as is sensible.
  Rows insert(std::string_view head, const Rows& rows, std::string_view tail = "");
};

}  // namespace serpentine::sql
