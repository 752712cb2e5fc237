#pragma once

#include <algorithm>
#include <cctype>

#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/passwords.hpp>
#include <serpentine/store/live_log.hpp>

namespace serpentine::services {

// The short codes that people type in. The lengths differ, so that a client can tell what one is for.
constexpr std::size_t kRoomCodeLength = 6;
constexpr std::size_t kTournamentCodeLength = 7;

// Calls `create` with fresh codes until one is free.
template <class Create>
Task<store::Creation> create_with_free_code(std::size_t length, Create create) {
  constexpr int kMaxAttempts = 8;
  for (int attempt = 0; attempt < kMaxAttempts; ++attempt) {
    const store::Creation creation = co_await create(random_readable(static_cast<int>(length)));
    if (creation != store::Creation::code_taken) {
      co_return creation;
    }
  }
  throw Unavailable("no free code was found");
}

inline Task<std::optional<store::LogId>> find_typed_code(store::LiveLog& log, std::string code, std::size_t length) {
  if (code.size() != length) {
    co_return std::nullopt;
  }
  std::ranges::transform(code, code.begin(), [](unsigned char letter) { return std::toupper(letter); });
  co_return co_await log.find_code(std::move(code));
}

}  // namespace serpentine::services
