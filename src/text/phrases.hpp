#pragma once

#include <array>
#include <string_view>

namespace serpentine {

// What strangers can say, unless the operator allows more.
inline constexpr auto kSetPhrases = std::to_array<std::string_view>(
    {"Hello!", "Good luck!", "Nice move!", "So close!", "Oh no!", "Well played!", "Good game!", "Thanks!", "One moment",
     "Play again?", "👍", "👏", "😀", "😮", "😅", "🎉", "🐍", "🎲"});

}  // namespace serpentine
