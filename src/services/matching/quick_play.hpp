#pragma once

#include <serpentine/services/matching/matchmaker.hpp>
#include <serpentine/store/inbox.hpp>

namespace serpentine::services {

struct Queued {
  store::QueueEntry entry;
  lobby::Ticket ticket;
};

struct QueueState {
  std::optional<lobby::Ticket> ticket;
  std::size_t waiting = 0;
  std::vector<UserId> awaiting;  // The companions who are not in the queue with the ticket.
  std::optional<GameId> game;    // The user's unfinished public game.
};

tl::unexpected<Refusal> already_playing();

// What a user can do in the queue.
class QuickPlay {
 public:
  // For a program that only polls.
  static constexpr Millis kLifeWithoutSocket = std::chrono::seconds{30};

  QuickPlay(Context& context, UserSockets& user_sockets, Matchmaker& matchmaker)
      : context_(context), user_sockets_(user_sockets), matchmaker_(matchmaker) {}

  // Throws InvalidInput for a party that cannot be.
  Task<Refusable<QueueState>> enter(User user, lobby::Pool pool, std::vector<UserId> companions);

  // Also keeps the ticket alive.
  Task<QueueState> state(UserId user);

  Task<> leave(UserId user);
  Task<Refusable<GameId>> take_bots(UserId user, BotLevel level);

  // For a user who may be waiting already.
  Task<> avoid(UserId user, UserId other);

  Task<std::optional<Queued>> find(const UserId& user);
  Task<std::optional<Queued>> find_in_party(const UserId& user, const lobby::Ticket& ours);

 private:
  Task<Time> next_check(const UserId& user);
  Task<QueueState> describe(const lobby::Ticket& ticket);
  Task<> invite(const User& user, const UserId& companion, const lobby::Ticket& ticket);

  Context& context_;
  UserSockets& user_sockets_;
  Matchmaker& matchmaker_;
};

}  // namespace serpentine::services
