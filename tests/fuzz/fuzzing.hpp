#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/quote.hpp>

namespace serpentine {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds, const char* claim) {
  if (!holds) {
    std::fprintf(stderr, "It is not true that %s.\n", claim);
    std::abort();
  }
}

inline void require_safe_to_show(std::string_view text) {
  require(!text.empty() && escape(text, text.size()) == text, "the text is safe to show");
}

// Any exception but InvalidInput escapes, and fails the run.
template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InvalidInput& refusal) {
    require_safe_to_show(refusal.what());
    return std::nullopt;
  }
}

}  // namespace serpentine
