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

constexpr std::size_t kMaxTitleCharacters = 60;

// A tournament's name, under the same rules.
std::string clean_title(std::string_view title);

constexpr std::size_t kMaxChatCharacters = 280;

// A line of chat or a report's reason, under the same rules.
std::string clean_message(std::string_view message);

// In Unicode form NFC. Throws InvalidInput if it is too long; the message never repeats it.
std::string clean_password(std::string_view password);

// Also throws if it is too short.
std::string clean_new_password(std::string_view password);

}  // namespace serpentine
