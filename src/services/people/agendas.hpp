#pragma once

#include <serpentine/services/games/game_log.hpp>
#include <serpentine/services/matching/quick_play.hpp>

namespace serpentine::services {

// What waits for a user now.
struct Agenda {
  struct Table {
    GameId game;
    std::optional<TournamentId> tournament;
    bool matched = false;
    table::Status status{};
    bool paused = false;
    Time called_at;
  };

  // From a friend.
  struct Call {
    User from;
    Time at;
    GameId game;           // Only in an invitation.
    lobby::Ticket ticket;  // The friend's, only in an invitation to the queue.
  };

  std::vector<Table> tables;
  std::vector<Call> invitations;
  std::vector<Call> queue_invitations;
  std::vector<Call> messages;
};

// An agenda is worked out afresh at each reading, so nothing in it outlasts its cause.
class Agendas {
 public:
  Agendas(Context& context, Games& games, QuickPlay& quick_play)
      : context_(context), games_(games), quick_play_(quick_play) {}

  // While a cluster's SQL is down it has only the tables.
  Task<Agenda> of(UserId user);

 private:
  Task<> add_calls(Agenda& agenda, const UserId& user);
  Task<std::vector<Agenda::Call>> calls_to(const UserId& user, store::inbox::Kind kind);

  Context& context_;
  Games& games_;
  QuickPlay& quick_play_;
};

}  // namespace serpentine::services
