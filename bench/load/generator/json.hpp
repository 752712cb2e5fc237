#pragma once

#include <string_view>

#include <boost/json.hpp>

namespace load {

namespace json = boost::json;

/// Parses into one reused buffer, so the result must be gone before the next call. Throws on anything but JSON.
inline json::value parse_briefly(std::string_view text) {
  static std::array<unsigned char, 512UZ * 1024> buffer;
  static json::monotonic_resource memory(buffer.data(), buffer.size());
  static json::parser parser;
  memory.release();
  parser.reset(&memory);
  parser.write(text);
  return parser.release();
}

inline std::string_view text_at(const json::value& object, std::string_view key) {
  return object.at(key).as_string();
}

/// Null is -1.
inline int number_at(const json::value& object, std::string_view key) {
  const json::value& value = object.at(key);
  return value.is_null() ? -1 : value.to_number<int>();
}

}  // namespace load
