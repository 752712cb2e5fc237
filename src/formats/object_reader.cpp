#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include <boost/json/serialize.hpp>

#include <serpentine/formats/object_reader.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {
namespace {

namespace json = boost::json;

std::string show(const json::value& value) {
  if (value.is_string()) {
    return "the text " + quote(value.get_string());
  }
  if (value.is_double()) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value.get_double()).ptr};
  }
  if (value.is_structured()) {
    return value.is_array() ? "a list" : "an object";
  }
  return json::serialize(value);
}

[[noreturn]] void refuse(std::string_view what, const std::string& expected, const json::value& value) {
  throw InvalidInput(std::string(what) + " must be " + expected + ", not " + show(value));
}

// JSON has one kind of number, and some programs write 100 as 100.0.
std::optional<std::int64_t> whole_number(const json::value& value) {
  constexpr double kLargestExact = 0x1p53;
  if (value.is_int64()) {
    return value.get_int64();
  }
  if (value.is_uint64() && std::in_range<std::int64_t>(value.get_uint64())) {
    return static_cast<std::int64_t>(value.get_uint64());
  }
  const double* real = value.if_double();
  if (real != nullptr && std::abs(*real) <= kLargestExact && std::trunc(*real) == *real) {
    return static_cast<std::int64_t>(*real);
  }
  return std::nullopt;
}

bool is_int(const json::value& value) {
  return value.is_int64() && std::in_range<int>(value.get_int64());
}

}  // namespace

std::int64_t read_integer(const json::value& value, std::string_view what, std::int64_t min, std::int64_t max) {
  const std::optional<std::int64_t> number = whole_number(value);
  if (!number || *number < min || *number > max) {
    refuse(what, "a whole number in " + std::to_string(min) + ".." + std::to_string(max), value);
  }
  return *number;
}

int read_int(const json::value& value, std::string_view what) {
  const std::optional<std::int64_t> number = whole_number(value);
  if (!number || !std::in_range<int>(*number)) {
    const bool is_huge = number || value.is_uint64();
    refuse(what, is_huge ? "a much smaller number" : "a whole number", value);
  }
  return static_cast<int>(*number);
}

std::string read_text(const json::value& value, std::string_view what) {
  if (!value.is_string()) {
    refuse(what, "text", value);
  }
  return std::string(value.get_string());
}

const json::array& read_list(const json::value& value, std::string_view what) {
  if (!value.is_array()) {
    refuse(what, "a list", value);
  }
  return value.get_array();
}

std::vector<int> read_ints(const json::value& value, std::string_view what) {
  const json::array& list = read_list(value, what);
  std::vector<int> numbers;
  numbers.reserve(list.size());
  for (const json::value& element : list) {
    numbers.push_back(read_int(element, is_int(element) ? std::string() : "each number of " + std::string(what)));
  }
  return numbers;
}

ObjectReader::ObjectReader(const json::value& value, std::string what)
    : object_(value.if_object()), what_(std::move(what)) {
  if (object_ == nullptr) {
    refuse(what_, "a JSON object", value);
  }
}

ObjectReader::ObjectReader(const json::value& value, std::string what,
                           std::initializer_list<std::string_view> allowed_keys)
    : ObjectReader(value, std::move(what)) {
  for (const auto& member : *object_) {
    const std::string_view key = member.key();
    if (std::ranges::find(allowed_keys, key) == allowed_keys.end()) {
      const std::string advice = std::empty(allowed_keys) ? "it takes none" : "expected " + list_choices(allowed_keys);
      throw InvalidInput("unknown key " + quote(key) + " in " + what_ + "; " + advice);
    }
  }
}

const json::value* ObjectReader::find(std::string_view key) const {
  return object_->if_contains(key);
}

const json::value* ObjectReader::find_non_null(std::string_view key) const {
  const json::value* value = find(key);
  return value == nullptr || value->is_null() ? nullptr : value;
}

const json::value& ObjectReader::require(std::string_view key) const {
  const json::value* value = find(key);
  if (value == nullptr) {
    throw InvalidInput(quote(key) + " is missing from " + what_);
  }
  return *value;
}

// These describe the key only when it is at fault, since every move passes through them.
int ObjectReader::required_int(std::string_view key) const {
  const json::value& value = require(key);
  return read_int(value, is_int(value) ? std::string() : describe(key));
}

std::string ObjectReader::required_text(std::string_view key) const {
  const json::value& value = require(key);
  return read_text(value, value.is_string() ? std::string() : describe(key));
}

const json::array& ObjectReader::required_list(std::string_view key) const {
  const json::value& value = require(key);
  return value.is_array() ? value.get_array() : read_list(value, describe(key));
}

std::vector<int> ObjectReader::required_ints(std::string_view key) const {
  return read_ints(require(key), std::ranges::all_of(required_list(key), is_int) ? std::string() : describe(key));
}

std::optional<std::int64_t> ObjectReader::integer(std::string_view key, std::int64_t min, std::int64_t max) const {
  const json::value* value = find(key);
  if (value == nullptr) {
    return std::nullopt;
  }
  const bool fits = value->is_int64() && value->get_int64() >= min && value->get_int64() <= max;
  return fits ? value->get_int64() : read_integer(*value, describe(key), min, max);
}

std::optional<std::string> ObjectReader::text(std::string_view key) const {
  return find(key) == nullptr ? std::nullopt : std::optional(required_text(key));
}

std::optional<bool> ObjectReader::boolean(std::string_view key) const {
  const json::value* value = find(key);
  if (value == nullptr) {
    return std::nullopt;
  }
  if (!value->is_bool()) {
    refuse(describe(key), "true or false", *value);
  }
  return value->get_bool();
}

void ObjectReader::check_format() const {
  const json::value* format = find("format");
  if (format != nullptr && whole_number(*format) != kFormatVersion) {
    refuse(describe("format"), std::to_string(kFormatVersion) + ", the only format that this version reads", *format);
  }
}

std::string ObjectReader::describe(std::string_view key) const {
  return '"' + std::string(key) + "\" in " + what_;
}

std::size_t ObjectReader::index_in(std::span<const std::string_view> names, const json::value& value,
                                   std::string_view key) const {
  const auto found = value.is_string() ? std::ranges::find(names, std::string_view(value.get_string())) : names.end();
  if (found == names.end()) {
    refuse(describe(key), list_choices(names), value);
  }
  return found - names.begin();
}

}  // namespace serpentine
