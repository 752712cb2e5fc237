// Holds the exact analysis, the simulation and real play against each other. The seeds are fixed.
#include <cmath>

#include <boost/json/serialize.hpp>
#include <gtest/gtest.h>

#include <serpentine/analysis/analysis.hpp>
#include <serpentine/rules/game_state.hpp>

#include "analysis/examples.hpp"

namespace serpentine {
namespace {

constexpr double kStandardErrors = 4.5;

class Sample {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }

  double mean() const { return sum_ / count_; }

  // The second term allows for something too rare to have been seen.
  double margin() const {
    return kStandardErrors * std::sqrt(std::max(0.0, squares_ / count_ - mean() * mean()) / count_) + 8 / count_;
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

std::vector<TurnResult> play_to_first_finish(const Example& example, int players, int seed) {
  GameState state(players);
  SeededDice dice(seed);
  std::vector<TurnResult> turns;
  while (turns.empty() || turns.back().outcome != Outcome::won) {
    turns.push_back(state.play(example.board, example.rules, dice));
  }
  return turns;
}

std::string describe(const Example& example) {
  return serialize(to_json(example.board)) + serialize(to_json(example.rules));
}

double margin_of(const Interval& interval) {
  return kStandardErrors / 1.96 * (interval.high - interval.low) / 2 + 1e-3;
}

void expect_agreement(const Simulation& simulated, const TableOdds& exact) {
  EXPECT_NEAR(simulated.table.mean_rounds, exact.mean_rounds, margin_of(simulated.intervals.mean_rounds));
  EXPECT_NEAR(simulated.table.mean_total_turns, exact.mean_total_turns,
              margin_of(simulated.intervals.mean_total_turns));
  for (int seat = 0; seat < exact.players; ++seat) {
    EXPECT_NEAR(simulated.table.win_probability[seat], exact.win_probability[seat],
                margin_of(simulated.intervals.win_probability[seat]));
  }
}

TEST(CrossCheck, SimulationAgreesWithExactOdds) {
  ExampleMaker maker(1);
  for (int index = 0; index < 40; ++index) {
    const Example example = maker.next();
    SCOPED_TRACE(describe(example));
    const int players = 1 + index % 4;
    expect_agreement(simulate(example.board, example.rules, {.players = players, .games = 5000, .threads = 1}),
                     table_odds(example.board, example.rules, players));
  }
}

TEST(CrossCheck, SeveralThrowsAtOnceAgreeWithExactOdds) {
  for (const int faces : {2, 6, 12}) {
    const Board board = board_of(R"({"size": 30, "ladders": [[3, 30], [5, 17]], "snakes": [[28, 4]]})");
    const RuleSet rules{.dice = {.faces = faces}, .extra_turn = ExtraTurn::none};
    expect_agreement(simulate(board, rules, {.players = 1, .games = 100'000}), table_odds(board, rules, 1));
  }
}

TEST(CrossCheck, RealPlayAgreesWithVisitsAndJumpUses) {
  ExampleMaker maker(2);
  for (int index = 0; index < 15; ++index) {
    const Example example = maker.next();
    SCOPED_TRACE(describe(example));
    const int cells = example.board.size() + 1;
    std::vector<Sample> visits(cells);
    std::vector<Sample> uses(cells);
    for (int game = 0; game < 500; ++game) {
      std::vector<int> visited(cells);
      std::vector<int> used(cells);
      for (const TurnResult& turn : play_to_first_finish(example, 1, game)) {
        visited[turn.landed] += turn.outcome == Outcome::moved || turn.outcome == Outcome::won ? 1 : 0;
        for (const Jump& jump : turn.via) {
          ++used[jump.from];
          ++visited[jump.to];
        }
      }
      for (int cell = 0; cell < cells; ++cell) {
        visits[cell].add(visited[cell]);
        uses[cell].add(used[cell]);
      }
    }
    const Analysis analysis = analyze(example.board, example.rules, {.players = 1});
    for (int cell = 0; cell < cells; ++cell) {
      EXPECT_NEAR(analysis.visits[cell], visits[cell].mean(), visits[cell].margin()) << "cell " << cell;
    }
    for (const JumpAnalysis& figures : analysis.jumps) {
      EXPECT_NEAR(figures.mean_uses, uses[figures.jump.from].mean(), uses[figures.jump.from].margin());
    }
  }
}

TEST(CrossCheck, RealPlayAgreesWithTheTableWithAndWithoutBump) {
  ExampleMaker maker(3);
  for (int index = 0; index < 16; ++index) {
    Example example = maker.next();
    example.rules.bump = index % 2 == 0;
    SCOPED_TRACE(describe(example));
    Sample turns;
    Sample first_seat_wins;
    for (int game = 0; game < 600; ++game) {
      const TurnResult last = play_to_first_finish(example, 3, game).back();
      turns.add(last.turn + 1);
      first_seat_wins.add(last.seat == 0 ? 1 : 0);
    }
    const TableOdds table = example.rules.bump
                                ? simulate(example.board, example.rules, {.players = 3, .games = 10'000}).table
                                : table_odds(example.board, example.rules, 3);
    EXPECT_NEAR(table.mean_total_turns, turns.mean(), turns.margin());
    EXPECT_NEAR(table.win_probability[0], first_seat_wins.mean(), first_seat_wins.margin());
  }
}

TEST(CrossCheck, TheShortestGameCanBePlayedAndNoShorterOneHasAChance) {
  ExampleMaker maker(4);
  for (int index = 0; index < 40; ++index) {
    const Example example = maker.next();
    SCOPED_TRACE(describe(example));
    const SoloAnalysis solo = analyze(example.board, example.rules, {.players = 1}).solo;
    std::vector<int> faces;
    for (const PlannedTurn& turn : solo.shortest_game) {
      faces.insert(faces.end(), turn.faces.begin(), turn.faces.end());
    }
    ScriptedDice dice(faces);
    GameState state(1);
    for (const PlannedTurn& turn : solo.shortest_game) {
      EXPECT_EQ(state.play(example.board, example.rules, dice).to, turn.to);
    }
    EXPECT_TRUE(state.over());
    const std::vector<double>& chances = solo.lengths->chances;
    const auto first_possible = std::ranges::find_if(chances, [](double chance) { return chance > 0; });
    EXPECT_EQ(first_possible - chances.begin(), (std::ssize(solo.shortest_game) - 1) / solo.lengths->bin_turns);
  }
}

}  // namespace
}  // namespace serpentine
