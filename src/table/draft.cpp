#include <serpentine/table/draft.hpp>

namespace serpentine::table {

void Draft::add(Happening what) {
  apply(decision_.state, decision_.events.emplace_back(world_.now, std::move(what)));
}

void Draft::end(EndReason reason) {
  std::optional<GameState> game = state().game;
  if (game && !game->over()) {
    game->stop();
  }
  add(Ended{.reason = reason, .ranks = game ? game->ranks() : std::vector<int>{}});
}

Refusable<void> Draft::require_seated(const UserId& user) const {
  if (state().member(user) == nullptr) {
    return refuse(Code::not_seated, "You have no seat in this game.");
  }
  return {};
}

Refusable<void> Draft::require_private() const {
  if (state().settings.is_public) {
    return refuse(Code::not_allowed, "That cannot be done in a public game.");
  }
  if (state().settings.fixture) {
    return refuse(Code::not_allowed, "That cannot be done in a tournament's game.");
  }
  return {};
}

Refusable<void> Draft::require_private_host(const UserId& user) const {
  return require_private().and_then([&] { return require_host(user); });
}

Refusable<void> Draft::require_host(const UserId& user) const {
  if (state().settings.matched) {
    return require_private();
  }
  if (state().host != user) {
    return refuse(Code::not_host, "Only the host can do that.");
  }
  return {};
}

Refusable<void> Draft::require_room_in_log() const {
  if (state().version - state().turn() - state().choices_offered >= kMaxEventsBesideMoves) {
    return refuse(Code::too_large, "This room has been changed too many times. Open a new one.");
  }
  return {};
}

}  // namespace serpentine::table
