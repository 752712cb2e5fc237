#pragma once

#include <map>

#include <serpentine/tournament/events.hpp>

namespace serpentine::tournament {

struct Enter {
  UserId user;
};

struct Leave {
  UserId user;
};

struct AddBots {
  UserId by;
  BotLevel level = BotLevel::medium;
  int count = 1;
};

struct Remove {
  UserId by;
  EntrantId entrant;
};

// Takes out those whom the operator has banned. Harmless twice.
struct Expel {
  std::vector<UserId> users;
};

struct Start {
  UserId by;
  std::map<UserId, std::int64_t> ratings;  // In hundredths. Whoever is missing has a newcomer's.
};

struct SetPaused {
  UserId by;
  bool paused = false;
};

struct Cancel {
  UserId by;
};

// How a seat's game ended for it.
struct Finish {
  int rank = 1;
  int position = 0;
  bool came = true;
  bool forfeited = false;
};

// What was found at a round's tables. Harmless twice, and when late.
struct Report {
  std::map<GameId, std::vector<Finish>> finishes;
  std::optional<int> orders_relayed;
};

// Does the one thing that has fallen due, if any: pairs a round, cancels or closes.
struct Advance {};

using Command = std::variant<Enter, Leave, AddBots, Remove, Expel, Start, SetPaused, Cancel, Report, Advance>;

}  // namespace serpentine::tournament
