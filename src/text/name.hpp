#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace serpentine {

constexpr std::size_t kMaxNameCharacters = 24;

// One character can be any number of code points, so the bytes have a bound of their own.
constexpr std::size_t kMaxNameBytes = 400;

// A player's name, trimmed and in Unicode form NFC. Throws InvalidInput if it is too long, has nothing visible, or
// holds control characters or direction overrides.
std::string clean_name(std::string_view name);

}  // namespace serpentine
