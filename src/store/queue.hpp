#pragma once

#include <optional>
#include <string>
#include <vector>

#include <serpentine/store/live_log.hpp>

namespace serpentine::store {

// A public game lists each of its players under this name as well, and itself under kPublicGames while it is in play.
inline UserId as_public_player(const UserId& user) {
  return "public:" + user;
}
constexpr auto kPublicGames = "public";

// The user's unfinished public game.
inline Task<std::optional<GameId>> public_game_of(LiveLog& log, UserId user) {
  const std::vector<LogId> games = co_await log.logs_of(as_public_player(user));
  co_return games.empty() ? std::nullopt : std::optional(games.front());
}

struct QueueEntry {
  UserId user;
  std::string id;      // A new one for each entry, so that a stale view of the queue can claim nothing.
  Time check_at;       // When to make sure that the user is still there.
  std::string ticket;  // One line. Empty for a reservation, which keeps the user out of the queue until `check_at`.

  bool is_reservation() const { return ticket.empty(); }
};

// Those who wait for quick play, with one entry a user at most. Any call may throw Unavailable.
class Queue {
 public:
  virtual ~Queue() = default;

  // Replaces the user's entry. False if they are in a public game, or have a reservation with another id.
  virtual Task<bool> enter(QueueEntry entry, Time now) = 0;

  // The same, but only in place of the entry with that id.
  virtual Task<> amend(std::string id, QueueEntry entry) = 0;

  // Nothing happens if the user's entry is another by now.
  virtual Task<> leave(UserId user, std::string id) = 0;

  // Leaves a reservation as it is.
  virtual Task<> set_check(UserId user, Time at) = 0;

  virtual Task<std::optional<QueueEntry>> find(UserId user) = 0;
  virtual Task<std::vector<QueueEntry>> all() = 0;

  // Takes the entries out and creates the log, as one step. False, with nothing changed, if any of them has gone.
  virtual Task<bool> seat(std::vector<QueueEntry> entries, NewLog log) = 0;
};

}  // namespace serpentine::store
