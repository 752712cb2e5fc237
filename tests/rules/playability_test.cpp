#include <map>
#include <set>
#include <tuple>

#include <serpentine/rules/move.hpp>
#include <serpentine/rules/playability.hpp>

#include "rules/arbitrary.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using TokenKey = std::tuple<int, int, int>;

std::set<std::pair<int, bool>> throws_of_every_combination(const DiceSpec& spec, int count) {
  std::set<std::pair<int, bool>> throws;
  std::vector<std::vector<int>> pending{{}};
  while (!pending.empty()) {
    const std::vector<int> faces = pending.back();
    pending.pop_back();
    if (std::ssize(faces) == count) {
      throws.emplace(throw_of(faces).total, throw_of(faces).doubles);
      continue;
    }
    for (int face = 1; face <= spec.faces; ++face) {
      if (spec.weights.empty() || spec.weights[face - 1] > 0) {
        pending.push_back(faces);
        pending.back().push_back(face);
      }
    }
  }
  return throws;
}

// The slow and obvious answer: every throw from every state of a token, cancelled streaks included.
bool every_state_can_finish(const Board& board, const RuleSet& rules) {
  const auto all_dice = throws_of_every_combination(rules.dice, rules.dice.count);
  const auto one_die = throws_of_every_combination(rules.dice, 1);
  std::map<TokenKey, std::vector<TokenKey>> sources{{{0, 0, 0}, {}}};
  for (std::vector<Token> pending{{}}; !pending.empty();) {
    const Token token = pending.back();
    pending.pop_back();
    for (const auto& [total, doubles] : dice_to_throw(board, rules, token.cell) == 1 ? one_die : all_dice) {
      const Token next = resolve_move(board, rules, token, {total, doubles}).token;
      const auto [entry, is_new] = sources.try_emplace({next.cell, next.streak, next.streak_start});
      entry->second.emplace_back(token.cell, token.streak, token.streak_start);
      if (is_new && next.cell != board.size()) {
        pending.push_back(next);
      }
    }
  }
  for (std::vector<TokenKey> pending{{board.size(), 0, 0}}; !pending.empty();) {
    const auto finishing = sources.extract(pending.back());
    pending.pop_back();
    if (finishing) {
      pending.insert(pending.end(), finishing.mapped().begin(), finishing.mapped().end());
    }
  }
  return sources.empty();
}

bool is_accepted(const Board& board, const RuleSet& rules) {
  return refusal_of([&] { check_playable(board, rules); }) == "(accepted)";
}

BoardBuilder with_snake_heads(int size, int first, int last) {
  BoardBuilder builder;
  builder.size(size);
  for (int head = first; head <= last; ++head) {
    builder.snake(head, 1);
  }
  return builder;
}

TEST(Playability, SixSnakeHeadsInARowStopASixSidedDieOnly) {
  const Board board = with_snake_heads(100, 50, 55).build();
  EXPECT_REFUSED(check_playable(board, {}), "can get to cell 49 but never finish");
  EXPECT_TRUE(is_accepted(board, {.dice = {.faces = 7}}));
  EXPECT_FALSE(is_accepted(board, {.dice = {.faces = 7, .weights = {1, 1, 1, 1, 1, 1, 0}}}));
  EXPECT_TRUE(is_accepted(with_snake_heads(100, 50, 55).portal(20, 70).build(), {}));
}

TEST(Playability, ATrapMattersOnlyIfATokenCanGetThere) {
  const RuleSet even_faces{.dice = {.weights = {0, 1, 0, 1, 0, 1}}};
  EXPECT_TRUE(is_accepted(BoardBuilder().ladder(3, 99).build(), even_faces));
  EXPECT_REFUSED(check_playable(BoardBuilder().ladder(4, 99).build(), even_faces), "cell 99");
}

TEST(Playability, AWayThatNeedsSixesRunningDependsOnTheStreakLimit) {
  BoardBuilder builder = with_snake_heads(23, 6, 10);
  for (const int head : {12, 13, 14, 15, 16, 18, 19, 20, 21, 22}) {
    builder.snake(head, 1);
  }
  EXPECT_FALSE(is_accepted(builder.build(), {.max_streak = 3}));
  EXPECT_TRUE(is_accepted(builder.build(), {.max_streak = 4}));
  EXPECT_TRUE(is_accepted(builder.build(), {.max_streak = 0}));
  EXPECT_TRUE(is_accepted(builder.special_cell(11, built_in_effect("skip_turn")).build(), {.max_streak = 3}));
}

TEST(Playability, ASkipCellOpensATrapThatTheStreakLimitWouldGuard) {
  const RuleSet fives_and_sixes{.dice = {.weights = {0, 0, 0, 0, 1, 1}}, .max_streak = 2};
  BoardBuilder builder = BoardBuilder().ladder(5, 100).ladder(11, 100).snake(17, 12).snake(18, 12);
  EXPECT_TRUE(is_accepted(builder.build(), fives_and_sixes));
  builder.special_cell(6, built_in_effect("skip_turn"));
  EXPECT_REFUSED(check_playable(builder.build(), fives_and_sixes), "cell 12");
}

// Only a double reaches 92, and only another leads from there to the trap on 40.
TEST(Playability, AnOvershootOpensATrapThatTheStreakLimitWouldGuard) {
  RuleSet rules{.dice = {2, 9, {1, 1, 0, 0, 0, 0, 0, 0, 1}}, .extra_turn = ExtraTurn::doubles, .max_streak = 2};
  BoardBuilder builder = BoardBuilder().ladder(2, 92).snake(94, 40);
  for (const int foot : {3, 4, 10, 11, 18, 95, 96}) {
    builder.ladder(foot, 100);
  }
  for (const int head : {42, 43, 44, 50, 51, 58}) {
    builder.snake(head, 40);
  }
  EXPECT_REFUSED(check_playable(builder.build(), rules), "cell 40");
  rules.finish = Finish::pass;
  EXPECT_TRUE(is_accepted(builder.build(), rules));
}

TEST(Playability, IsExactForTheLargestBoardAndDice) {
  const RuleSet rules{.dice = {.count = 6, .faces = 100}, .extra_turn = ExtraTurn::doubles, .max_streak = 10};
  EXPECT_TRUE(is_accepted(with_snake_heads(kMaxBoardSize, 5001, 5599).build(), rules));
  EXPECT_REFUSED(check_playable(with_snake_heads(kMaxBoardSize, 5001, 5600).build(), rules), "cell 5000");
}

TEST(Playability, AgreesWithASearchOfEveryState) {
  std::map<bool, int> verdicts;
  check_property(1500, [&] {
    const Board board = any_board(one_in(20) ? 80 : 20);
    RuleSet rules = any_rules();
    rules.power_ups = false;
    const bool expected = every_state_can_finish(board, rules);
    ++verdicts[expected];
    RC_ASSERT(is_accepted(board, rules) == expected);
  });
  EXPECT_GT(verdicts[true], 300);
  EXPECT_GT(verdicts[false], 300);
}

}  // namespace
}  // namespace serpentine
