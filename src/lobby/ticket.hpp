#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <serpentine/table/events.hpp>

namespace serpentine::lobby {

constexpr int kMaxMatchedSeats = 4;

BOOST_DEFINE_ENUM_CLASS(Mode, classic, ranked)

// Those who want the same kind of game.
struct Pool {
  Mode mode = Mode::classic;
  int seats = 2;

  auto operator<=>(const Pool&) const = default;
};

// One user's wish to be matched.
struct Ticket {
  UserId user;
  Pool pool;
  Time since;
  int rating = 0;
  std::vector<UserId> party;   // Sorted, and with the user in it. Empty for one who queues alone.
  std::vector<UserId> avoids;  // Sorted.

  bool operator==(const Ticket&) const = default;

  bool has_same_wish(const Ticket& other) const { return pool == other.pool && party == other.party; }
  bool has_companion(const UserId& other) const;
  std::vector<UserId> party_without(const UserId& one) const;

  // False if it avoids them already.
  bool avoid(const UserId& other);
};

// Throws InvalidInput for a party that cannot be.
Ticket make_ticket(const UserId& user, Pool pool, std::vector<UserId> companions, Time now);

// On one line.
std::string encode(const Ticket& ticket);
Ticket decode_ticket(std::string_view stored);

}  // namespace serpentine::lobby
