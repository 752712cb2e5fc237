#pragma once

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/people/user_sockets.hpp>
#include <serpentine/table/decide.hpp>

namespace serpentine::services {

// The one way to create a game: a room, a rematch, a match from the queue or a tournament's table.
class GameCreator {
 public:
  struct Options {
    std::vector<store::QueueEntry> tickets;  // Taken from the queue in the same step.
    bool calls_players = true;
  };

  GameCreator(Context& context, Games& games, UserSockets& user_sockets)
      : context_(context), games_(games), user_sockets_(user_sockets) {}

  // False, with nothing changed, if the game exists already or one of the tickets has gone.
  Task<bool> create(table::Opening opening, Options options);

 private:
  void tell_matched(const table::Opening& opening);
  void tell_agendas_changed(const table::Opening& opening);

  Context& context_;
  Games& games_;
  UserSockets& user_sockets_;
};

}  // namespace serpentine::services
