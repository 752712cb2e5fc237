#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

// Empty if the text is not valid UTF-8.
std::optional<std::u32string> decode_utf8(std::string_view text);

std::string encode_utf8(std::u32string_view codes);

// Splits valid UTF-8 into what a reader sees as characters.
std::vector<std::string> graphemes(std::string_view text);

// The columns that valid UTF-8 takes in a terminal. Terminals disagree about some emoji.
int display_width(std::string_view text);

// Converts text that opens with a UTF-16 byte order mark, as Windows tools save it, and returns any other unchanged.
// Throws InvalidInput for broken UTF-16.
std::string utf8_from_file_bytes(std::string bytes);

}  // namespace serpentine
