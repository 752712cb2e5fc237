#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include <boost/describe/enum_from_string.hpp>
#include <boost/describe/enum_to_string.hpp>

// Enumerators as they are written in JSON and SQL.
namespace serpentine {

template <class Enum>
  requires std::is_enum_v<Enum>
const char* name_of(Enum value) {
  return boost::describe::enum_to_string(value, "");
}

template <class Enum>
std::optional<std::string> name_of(const std::optional<Enum>& value) {
  return value ? std::optional<std::string>{name_of(*value)} : std::nullopt;
}

template <class Enum>
std::optional<Enum> enum_named(std::string_view name) {
  Enum value{};
  const bool whole = name.find('\0') == std::string_view::npos;
  return whole && boost::describe::enum_from_string(std::string(name).c_str(), value) ? std::optional{value}
                                                                                      : std::nullopt;
}

}  // namespace serpentine
