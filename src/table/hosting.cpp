#include <serpentine/table/hosting.hpp>
#include <serpentine/table/play.hpp>
#include <serpentine/table/seating.hpp>

namespace serpentine::table {
namespace {

Refusable<void> require_powers(const Draft& draft, const UserId& user) {
  return draft.require_private_host(user).and_then([&]() -> Refusable<void> {
    if (draft.state().ended()) {
      return refuse(Code::not_playing, "This game has ended.");
    }
    return draft.require_room_in_log();
  });
}

}  // namespace

Refusable<void> handle(Draft& draft, const Remove& remove) {
  const State& state = draft.state();
  if (auto allowed = require_powers(draft, remove.host); !allowed || state.has_removed(remove.user)) {
    return allowed;
  }
  if (remove.user == remove.host) {
    return refuse(Code::bad_request, "You cannot remove yourself. Leave or resign instead.");
  }
  if (state.member(remove.user) == nullptr) {
    return refuse(Code::not_found, "That player is not in this room.");
  }
  draft.add(Removed{remove.user});
  if (state.status == Status::waiting) {
    unseat(draft, state.seats_of(remove.user));
  } else {
    depart(draft, state.seats_of(remove.user), DepartureReason::removed);
  }
  return {};
}

Refusable<void> handle(Draft& draft, const SetLocked& set) {
  return require_powers(draft, set.user).transform([&] {
    if (draft.state().locked != set.locked) {
      draft.add(Locked{set.locked});
    }
  });
}

}  // namespace serpentine::table
