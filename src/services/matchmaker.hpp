#pragma once

#include <map>
#include <unordered_set>

#include <serpentine/lobby/matching.hpp>
#include <serpentine/services/game_cache.hpp>
#include <serpentine/services/switchboard.hpp>

namespace serpentine::services {

// Turns tickets into games. Every node does so: the store lets only one of them have a ticket.
class Matchmaker {
 public:
  static constexpr Millis kPollInterval{200};

  // How often the owner of a ticket is looked for, in case their node has died.
  static constexpr Millis kCheckInterval = std::chrono::seconds{5};

  Matchmaker(Context& context, GameCache& cache, Switchboard& switchboard)
      : context_(context), cache_(cache), switchboard_(switchboard) {}

  Task<> poll();

  // As of the last poll, and counting the user.
  std::size_t waiting_with(const UserId& user, lobby::Pool pool) const;

  // Bots take any seats that are left, and the game is then unrated. Nothing if a ticket has gone meanwhile.
  Task<std::optional<GameId>> seat(std::vector<store::QueueEntry> entries, lobby::Pool pool,
                                   BotLevel bots = BotLevel::medium);

 private:
  Task<> drop_those_gone(std::vector<store::QueueEntry>& entries);
  Task<> restart_wait(store::QueueEntry entry, lobby::Ticket ticket);
  Task<> check(store::QueueEntry& entry);

  Context& context_;
  GameCache& cache_;
  Switchboard& switchboard_;
  std::map<lobby::Pool, std::unordered_set<UserId>> waiting_;
};

}  // namespace serpentine::services
