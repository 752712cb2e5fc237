#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <boost/describe/enum.hpp>
#include <tl/expected.hpp>

#include <serpentine/base/time.hpp>

namespace serpentine {

// The enumerators' names are the codes that clients see.
BOOST_DEFINE_ENUM_CLASS(Code, bad_request, unauthorized, bad_origin, not_host, not_owner, not_seated, not_found,
                        method_not_allowed, timeout, room_full, already_started, too_few_players, not_playing,
                        not_finished, not_absent, paused, stale_turn, not_your_turn, must_choose, nothing_to_choose,
                        cannot_spend, too_large, rate_limited, too_many_rooms, too_many_sockets, too_many_boards,
                        too_many_people, wrong_password, banned, not_allowed, not_friends, locked, name_taken,
                        already_registered, not_registered, already_playing, not_queued, too_soon, stale_board, damaged,
                        internal, unavailable)

struct Refusal {
  Code code;
  std::string message;
  std::optional<std::int64_t> version;
  std::optional<Millis> retry_after;
  std::vector<int> cells;  // Of a board, where the fault is.
};

// Debian 12's std::expected lacks and_then() and transform().
template <class T>
using Refusable = tl::expected<T, Refusal>;

inline tl::unexpected<Refusal> refuse(Code code, std::string message) {
  return tl::unexpected(Refusal{.code = code, .message = std::move(message)});
}

}  // namespace serpentine
