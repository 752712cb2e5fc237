#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/rules/rule_set.hpp>

// Random boards and rules for RapidCheck properties. They are made of small draws, each of which shrinks.
namespace serpentine {

// Runs on a fixed seed. RC_PARAMS="seed=2 max_success=100000" in the environment explores further.
template <typename Property>
void check_property(int runs, const Property& property) {
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  if (std::getenv("RC_PARAMS") == nullptr) {  // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
    params.seed = 1;
    params.maxSuccess = runs;
  }
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

inline int pick(int lowest, int highest) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

inline bool one_in(int odds) {
  return pick(1, odds) == odds;
}

inline void add_any_feature(BoardBuilder& builder, int size) {
  const int cell = pick(1, size - 1);
  const int other = pick(1, size);
  if (one_in(4)) {
    builder.special_cell(cell, built_in_effect(std::array{"skip_turn", "bonus_roll", "power_up"}.at(pick(0, 2))));
  } else if (one_in(6)) {
    builder.portal(cell, other);
  } else if (other > cell) {
    builder.ladder(cell, other);
  } else {
    builder.snake(cell, other);
  }
}

// From empty to crowded.
inline Board any_board(int largest) {
  const int size = pick(kMinBoardSize, largest);
  BoardBuilder builder;
  builder.size(size).columns(pick(1, 12)).numbering(one_in(2) ? Numbering::rows : Numbering::zigzag);
  for (int tries = pick(0, size); tries > 0; --tries) {
    BoardBuilder extended = builder;
    add_any_feature(extended, size);
    try {
      extended.build();
      builder = extended;
    } catch (const InvalidInput&) {
      continue;
    }
  }
  return builder.build();
}

inline DiceSpec any_dice() {
  DiceSpec dice{.count = one_in(2) ? pick(2, 3) : 1, .faces = pick(2, 7)};
  if (one_in(2)) {
    for (int face = 1; face <= dice.faces; ++face) {
      dice.weights.push_back(std::max(0, pick(-2, 2)));
    }
    ++dice.weights[pick(0, dice.faces - 1)];
  }
  return dice;
}

inline RuleSet any_rules() {
  return {
      .dice = any_dice(),
      .finish = static_cast<Finish>(pick(0, 2)),
      .extra_turn = static_cast<ExtraTurn>(pick(0, 2)),
      .max_streak = one_in(4) ? 0 : pick(2, 4),
      .six_to_start = one_in(4),
      .chain_jumps = one_in(2),
      .bump = one_in(2),
      .rank_all = one_in(2),
      .power_ups = one_in(2),
  };
}

}  // namespace serpentine
