#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

// The parts between separators, without the spaces around them. Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// "1 snake", "2 snakes".
std::string count_of(std::int64_t count, std::string_view noun);

// Empty unless all of `text` is a decimal number that fits. CLI11 would read 010 as octal and wrap -1 round.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace serpentine
