#pragma once

#include <map>
#include <unordered_set>

#include <serpentine/lobby/matching.hpp>
#include <serpentine/services/games/game_creator.hpp>
#include <serpentine/services/people/user_sockets.hpp>

namespace serpentine::services {

// Turns tickets into games. Every node does so: the store lets only one of them have a ticket.
class Matchmaker {
 public:
  static constexpr Millis kPollInterval{200};

  // How often the owner of a ticket is looked for, in case their node has died.
  static constexpr Millis kCheckInterval = std::chrono::seconds{5};

  Matchmaker(Context& context, GameCreator& creator, UserSockets& user_sockets)
      : context_(context), creator_(creator), user_sockets_(user_sockets) {}

  Task<> poll();

  // As of the last poll, and counting the user.
  std::size_t waiting_with(const UserId& user, lobby::Pool pool) const;

  // That the ticket has come or gone.
  void tell_party(const lobby::Ticket& ticket);

  // Bots take any seats that are left, and the game is then unrated. Nothing if a ticket has gone meanwhile.
  Task<std::optional<GameId>> seat(std::vector<store::QueueEntry> entries, lobby::Pool pool,
                                   BotLevel bots = BotLevel::medium);

 private:
  Task<> drop_those_gone(std::vector<store::QueueEntry>& entries);
  Task<> restart_wait(store::QueueEntry entry, lobby::Ticket ticket);
  Task<> check(const store::QueueEntry& entry, std::unordered_set<UserId>& gone);

  Context& context_;
  GameCreator& creator_;
  UserSockets& user_sockets_;
  std::map<lobby::Pool, std::unordered_set<UserId>> waiting_;
};

}  // namespace serpentine::services
