#pragma once

#include <cstdint>
#include <vector>

#include <serpentine/analysis/simulation.hpp>

namespace serpentine {

struct GameResult {
  int winner = 0;
  std::int64_t rounds = 0;
  std::int64_t turns = 0;
};

// Sums over games. They are whole numbers, so the order in which games are added makes no difference.
class GameTotals {
 public:
  explicit GameTotals(int players) : wins_(players) {}

  std::int64_t games() const { return games_; }

  void add(const GameResult& game) {
    ++games_;
    ++wins_[game.winner];
    rounds_.add(game.rounds);
    turns_.add(game.turns);
  }

  void add(const GameTotals& other);

  // There must be a game.
  Simulation summary() const;

 private:
  struct Sums {
    __uint128_t values = 0;
    __uint128_t squares = 0;

    void add(std::uint64_t value) {
      values += value;
      squares += __uint128_t{value} * value;
    }

    double mean(double games) const { return static_cast<double>(values) / games; }
    Interval interval(double games) const;
  };

  std::int64_t games_ = 0;
  std::vector<std::int64_t> wins_;
  Sums rounds_;
  Sums turns_;
};

}  // namespace serpentine
