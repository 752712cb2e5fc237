#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/json/value.hpp>

namespace serpentine {

// Each throws InvalidInput, calling the value `what`, if it is of another type.
std::int64_t read_integer(const boost::json::value& value, std::string_view what, std::int64_t min, std::int64_t max);
int read_int(const boost::json::value& value, std::string_view what);
std::string read_text(const boost::json::value& value, std::string_view what);
const boost::json::array& read_list(const boost::json::value& value, std::string_view what);
std::vector<int> read_ints(const boost::json::value& value, std::string_view what);

// Typed access to a JSON object, which must outlive the reader. An absent key gives an empty result; a value of the
// wrong type, null included, throws InvalidInput. `what` names the object in messages: "the board".
class ObjectReader {
 public:
  // Refuses any other key, by name.
  ObjectReader(const boost::json::value& value, std::string what, std::initializer_list<std::string_view> allowed_keys);

  // Ignores unknown keys, for documents that later versions may add to.
  ObjectReader(const boost::json::value& value, std::string what);

  const boost::json::value* find(std::string_view key) const;
  const boost::json::value* find_non_null(std::string_view key) const;

  // These throw InvalidInput for an absent key.
  const boost::json::value& require(std::string_view key) const;
  int required_int(std::string_view key) const;
  std::string required_text(std::string_view key) const;
  const boost::json::array& required_list(std::string_view key) const;
  std::vector<int> required_ints(std::string_view key) const;

  std::optional<std::int64_t> integer(std::string_view key, std::int64_t min, std::int64_t max) const;
  std::optional<std::string> text(std::string_view key) const;
  std::optional<bool> boolean(std::string_view key) const;

  // The enumerator whose value is the index of the key's text in `names`.
  template <typename Enum>
  std::optional<Enum> choice(std::string_view key, std::span<const std::string_view> names) const {
    const boost::json::value* value = find(key);
    return value == nullptr ? std::nullopt : std::optional(static_cast<Enum>(index_in(names, *value, key)));
  }

  // Refuses a "format" other than 1.
  void check_format() const;

  // "size" in the board
  std::string describe(std::string_view key) const;

 private:
  std::size_t index_in(std::span<const std::string_view> names, const boost::json::value& value,
                       std::string_view key) const;

  const boost::json::object* object_;
  std::string what_;
};

// The version of written boards and records. It also fixes the meaning of the rules and of the dice scheme.
constexpr int kFormatVersion = 1;

}  // namespace serpentine
