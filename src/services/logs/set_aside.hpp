#pragma once

#include <serpentine/base/damaged_log.hpp>
#include <serpentine/base/refusal.hpp>
#include <serpentine/services/context.hpp>

namespace serpentine::services {

// The one member that a live log lists while it cannot be read.
constexpr auto kDamagedLogs = "damaged";

inline tl::unexpected<Refusal> game_damaged() {
  return refuse(Code::damaged, "The server's copy of this game is damaged, so it cannot be shown or played.");
}

inline tl::unexpected<Refusal> tournament_damaged() {
  return refuse(Code::damaged, "The server's copy of this tournament is damaged, so it cannot be shown or played.");
}

// Tells the operator, once. A live log keeps every event, but gives up its deadline, its code and its members, so that
// it holds nobody up.
Task<> set_aside(Context& context, store::LogId id, std::string problem);

}  // namespace serpentine::services
