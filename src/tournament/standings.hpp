#pragma once

#include <serpentine/tournament/state.hpp>

namespace serpentine::tournament {

struct Standing {
  int entrant = 0;
  int points = 0;
  double opponents = 0;  // Their mean points.
  int wins = 0;
  int cells = 0;
};

struct Ranking {
  std::vector<Standing> standings;  // The best first. No two are equal, since the seed decides last.
  std::vector<int> rank_of;         // By entrant, from 1; 0 for one who is left out.
};

using Banned = std::set<UserId>;

// The banned are left out, and those below them move up.
Ranking rank(const State& state, const Banned& banned = {});

}  // namespace serpentine::tournament
