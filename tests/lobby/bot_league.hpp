#pragma once

#include <serpentine/lobby/elo.hpp>
#include <serpentine/lobby/matching.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "analysis/calibration.hpp"

// Bots that queue for ranked play again and again. The tests and the benchmark share it.
namespace serpentine::lobby {

class BotLeague {
 public:
  explicit BotLeague(int bots_per_level) : ratings_(std::size_t{3} * bots_per_level) {}

  static BotLevel level_of(std::size_t bot) { return static_cast<BotLevel>(bot % 3); }
  const std::vector<Rating>& ratings() const { return ratings_; }

  // About half of the bots queue, and those who are matched within half a minute play.
  void play_round(int seats) {
    std::vector<Ticket> tickets;
    for (std::size_t bot = 0; bot < ratings_.size(); ++bot) {
      if (chance_.roll(draws_++, 1, {.faces = 2}).front() == 1) {
        tickets.push_back({.user = std::to_string(bot),
                           .pool = {Mode::ranked, seats},
                           .since = from_millis(chance_.roll(draws_++, 1, {.faces = 100}).front()),
                           .rating = static_cast<int>(ratings_[bot].points())});
      }
    }
    for (const Match& table : match(tickets, from_millis(30'000))) {
      std::vector<std::size_t> bots;
      std::ranges::transform(table, std::back_inserter(bots),
                             [&](std::size_t seat) { return std::stoul(tickets[seat].user); });
      play(bots);
    }
  }

  double mean_points(BotLevel level) const {
    double sum = 0;
    for (std::size_t bot = 0; bot < ratings_.size(); ++bot) {
      sum += level_of(bot) == level ? static_cast<double>(ratings_[bot].points()) : 0;
    }
    return 3 * sum / static_cast<double>(ratings_.size());
  }

 private:
  void play(const std::vector<std::size_t>& bots) {
    const int seed = draws_++;
    const auto seats = static_cast<int>(bots.size());
    SeededDice dice(seed);
    GameState game(seats, seed % seats);
    while (!game.over()) {
      play_as(level_of(bots[*game.next_seat()]), forecaster_, game, dice, seed);
    }
    std::vector<Rating> before;
    std::ranges::transform(bots, std::back_inserter(before), [&](std::size_t bot) { return ratings_[bot]; });
    const std::vector<Rating> after = ratings_after(before, game.ranks());
    for (int seat = 0; seat < seats; ++seat) {
      ratings_[bots[seat]] = after[seat];
    }
  }

  Forecaster forecaster_{built_in_board("power"), rule_preset("power")};
  SeededDice chance_{1};
  int draws_ = 0;
  std::vector<Rating> ratings_;
};

}  // namespace serpentine::lobby
