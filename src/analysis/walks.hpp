#pragma once

#include <deque>

#include <serpentine/analysis/chain.hpp>

// Follow the chances of where a lone token is, forwards in time. Both keep the references that they are given.
namespace serpentine {

// What happened in one turn or round.
struct Moment {
  double finishing = 0;
  double playing_on = 0;
  double throws = 0;
};

class TurnWalk {
 public:
  TurnWalk(const Chain& chain, Budget& budget);

  Moment next();

 private:
  const Chain& chain_;
  Budget& budget_;
  std::vector<ByCell> by_streak_;
  std::deque<ByCell> starters_;  // Those who began a run in each of the last turns, the earliest first.
};

class RoundWalk {
 public:
  RoundWalk(const Chain& chain, Budget& budget);

  Moment next();

 private:
  // Plays one run for each of `starters`, and returns those who earn another by it.
  ByCell start_runs(const ByCell& starters, Chain::Throwers& throwers);

  const Chain& chain_;
  Budget& budget_;
  std::deque<ByCell> by_wait_;  // Those who throw in the coming round, those who skip it, and so on.
  double playing_ = 1;
};

}  // namespace serpentine
