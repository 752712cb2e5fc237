#pragma once

#include <random>
#include <string>
#include <vector>

#include <serpentine/analysis/odds.hpp>
#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/json.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {

inline Board board_of(const std::string& json) {
  return board_from_json(parse_json(json));
}

inline RuleSet rules_of(const std::string& json) {
  return rules_from_json(parse_json(json));
}

// Rows of five snakes back to cell 1, each passed only by a six from the cell before it.
inline Board board_with_walls(int walls) {
  BoardBuilder builder;
  builder.size(10 + 8 * walls);
  for (int wall = 0; wall < walls; ++wall) {
    for (int snake = 0; snake < 5; ++snake) {
      builder.snake(10 + 8 * wall + snake, 1);
    }
  }
  return builder.build();
}

struct Example {
  Board board;
  RuleSet rules;
};

// Small boards with every feature, under every kind of rule but `bump`, on which games are short.
class ExampleMaker {
 public:
  explicit ExampleMaker(unsigned seed) : random_(seed) {}

  Example next() { return next_where(false); }
  Example next_with_power_ups() { return next_where(true); }

 private:
  static constexpr double kLongestMean = 25;

  Example next_where(bool power_ups) {
    while (true) {
      try {
        Example example{board(power_ups), rules()};
        example.rules.power_ups = power_ups;
        if (solo_odds(example.board, example.rules).mean_turns < kLongestMean) {
          return example;
        }
      } catch (const InvalidInput&) {
        continue;
      }
    }
  }

  int between(int lowest, int highest) { return lowest + static_cast<int>(random_() % (highest - lowest + 1)); }

  Board board(bool power_ups) {
    const int size = between(10, 24);
    BoardBuilder builder;
    builder.size(size);
    for (int features = between(2, 7); features > 0; --features) {
      const int cell = between(1, size - 1);
      const int other = between(1, size);
      const int kind = between(0, 5);
      if (kind <= 1) {
        builder.special_cell(cell, built_in_effect(kind == 0 ? "skip_turn" : "bonus_roll"));
      } else if (kind == 2) {
        builder.portal(cell, other);
      } else {
        other > cell ? builder.ladder(cell, other) : builder.snake(cell, other);
      }
    }
    for (int cells = power_ups ? 2 : 0; cells > 0; --cells) {
      builder.special_cell(between(1, size - 1), built_in_effect("power_up"));
    }
    return builder.build();
  }

  RuleSet rules() {
    RuleSet rules{.dice = {.count = between(1, 3)},
                  .finish = static_cast<Finish>(between(0, 2)),
                  .extra_turn = static_cast<ExtraTurn>(between(0, 2)),
                  .max_streak = between(0, 3) == 0 ? 0 : between(2, 4),
                  .six_to_start = between(0, 3) == 0,
                  .chain_jumps = between(0, 1) == 0,
                  .rank_all = between(0, 1) == 0};
    rules.dice.faces = rules.dice.count == 1 ? between(5, 7) : between(2, 3);
    if (between(0, 1) == 0) {
      for (int face = 1; face <= rules.dice.faces; ++face) {
        rules.dice.weights.push_back(between(0, 4));
      }
    }
    return rules;
  }

  std::mt19937 random_;
};

}  // namespace serpentine
