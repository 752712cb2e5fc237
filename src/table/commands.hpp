#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include <serpentine/table/events.hpp>

namespace serpentine::table {

// Those with whom a user takes no seat.
struct Blocks {
  std::set<UserId> made;      // Whom the user has blocked.
  std::set<UserId> received;  // Who has blocked the user.

  bool concern(const UserId& other) const { return made.contains(other) || received.contains(other); }
};

struct Join {
  UserId user;
  std::optional<std::string> client_seed;
  Blocks blocks;
};

// Joins with all the seats that the user had in the game before. Harmless twice.
struct Rejoin {
  UserId user;
  std::vector<std::optional<std::string>> labels;
  Blocks blocks;
};

struct AddSeat {
  UserId user;
  std::string label;
  Blocks blocks;
};

struct AddBot {
  UserId user;
  BotLevel level = BotLevel::medium;
};

struct FreeSeats {
  UserId user;
  std::optional<int> seat;  // None: all of the user's.
};

struct Start {
  UserId user;
};

struct Roll {
  UserId user;
  int expected_turn = 0;
  std::string request_id;
};

struct Choose : Roll {
  Choice item;
};

struct Resign {
  UserId user;
  std::optional<int> seat;  // None: all of the user's.
};

struct SetPaused {
  UserId user;
  bool paused = false;
};

struct HandToBot {
  UserId user;
  int seat = 0;
};

struct Remove {
  UserId host;
  UserId user;
};

struct SetLocked {
  UserId user;
  bool locked = false;
};

// Brings the table into line with its tournament. Harmless twice, and in any order.
struct Direct {
  int pause_changes = 0;  // Odd while the tournament is paused.
  bool cancelled = false;
  std::vector<Departed> leavers;
};

// Brings the table into line with the world: who is connected, and whatever has fallen due.
struct Tick {
  std::vector<UserId> connected;
  Time serving_since;  // The end of the last time in which players could not move.
};

using Command = std::variant<Join, Rejoin, AddSeat, AddBot, FreeSeats, Start, Roll, Choose, Resign, SetPaused,
                             HandToBot, Remove, SetLocked, Direct, Tick>;

// For the commands that a client may repeat under one id. Null for the others.
inline const Roll* request_in(const Command& command) {
  const Roll* roll = std::get_if<Roll>(&command);
  return roll != nullptr ? roll : std::get_if<Choose>(&command);
}

}  // namespace serpentine::table
