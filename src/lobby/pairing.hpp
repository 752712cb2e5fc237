#pragma once

#include <functional>
#include <optional>
#include <vector>

// Who sits with whom in one round of a tournament.
namespace serpentine::lobby {

struct Contender {
  int id = 0;
  int byes = 0;
  bool stayed_away = false;  // From their last table.
};

// Tables differ in size by at most one, and none has fewer than two. Only an odd number at tables of two needs a bye,
// which goes to one of those who have had fewest, and to someone who stayed away only if all did.
struct Pairing {
  std::vector<std::vector<int>> tables;
  std::optional<int> bye;
};

using TimesMet = std::function<int(int, int)>;

// Both take two or more contenders, the best first.

// Keeps the best apart, and gives them the bye and the smaller tables.
Pairing pair_apart(std::vector<Contender> contenders, int table_size);

// Seats neighbours together unless they have met. The bye and the smaller tables are at the bottom.
Pairing pair_alike(std::vector<Contender> contenders, int table_size, const TimesMet& times_met);

// How many go on from a knockout table. Someone always goes out, so that the event ends.
int places_going_on(int seats, int advance);

// The rounds that a knockout of this many takes, if nobody drops out.
int knockout_rounds(int contenders, int table_size, int advance);

}  // namespace serpentine::lobby
