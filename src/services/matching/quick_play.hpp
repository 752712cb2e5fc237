#pragma once

#include <serpentine/services/matching/matchmaker.hpp>

namespace serpentine::services {

struct QueueState {
  std::optional<lobby::Ticket> ticket;
  std::size_t waiting = 0;
  std::optional<GameId> game;  // The user's unfinished public game.
};

tl::unexpected<Refusal> already_playing();

// What a user can do in the queue.
class QuickPlay {
 public:
  // For a program that only polls.
  static constexpr Millis kLifeWithoutSocket = std::chrono::seconds{30};

  QuickPlay(Context& context, UserSockets& user_sockets, Matchmaker& matchmaker);

  // Throws InvalidInput for a party that cannot be.
  Task<Refusable<QueueState>> enter(User user, lobby::Pool pool, std::vector<UserId> companions);

  // Also keeps the ticket alive.
  Task<QueueState> state(UserId user);

  Task<> leave(UserId user);
  Task<Refusable<GameId>> take_bots(UserId user, BotLevel level);

  // For a user who may be waiting already.
  Task<> avoid(UserId user, UserId other);

 private:
  Task<Refusable<lobby::Ticket>> ticket_for(const UserId& user, lobby::Pool pool, std::vector<UserId> companions);
  Task<bool> put_in(const lobby::Ticket& ticket);
  Task<Time> next_check(const UserId& user);
  Task<std::optional<store::QueueEntry>> entry_of(const UserId& user);
  Task<std::optional<store::QueueEntry>> entry_in_party(const UserId& user, const lobby::Ticket& ours);
  Task<> call_companions(const User& user, const lobby::Ticket& ticket);

  Context& context_;
  UserSockets& user_sockets_;
  Matchmaker& matchmaker_;
};

}  // namespace serpentine::services
