#include <algorithm>
#include <cmath>

#include <serpentine/analysis/generation/search.hpp>
#include <serpentine/analysis/generator.hpp>
#include <serpentine/analysis/odds.hpp>
#include <serpentine/analysis/simulation.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/grid.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

double four_player_turns(const Board& board, const RuleSet& rules = {}) {
  return table_odds(board, rules, 4).mean_total_turns;
}

auto jumps_of_kind(const Board& board, std::string_view kind) {
  return std::ranges::count(board.jumps(), kind, &Jump::kind);
}

auto is_between(double low, double high) {
  return testing::AllOf(testing::Ge(low), testing::Le(high));
}

void expect_well_made(const Board& board) {
  EXPECT_NO_THROW(check_strict(board));
  for (const Jump& jump : board.jumps()) {
    const double percent = 100.0 * std::abs(jump.to - jump.from) / board.size();
    EXPECT_THAT(percent, jump.kind == kLadder ? is_between(10, 30) : is_between(5, 20)) << to_string(jump);
    EXPECT_NE((jump.from - 1) / board.columns(), (jump.to - 1) / board.columns()) << to_string(jump) << " is flat";
  }
}

int crossings_on(const Board& board) {
  const auto side = [&](const Jump& line, int cell) {
    const GridPlace from = place_of(board, line.from);
    const GridPlace to = place_of(board, line.to);
    const GridPlace at = place_of(board, cell);
    return (to.column - from.column) * (at.row - from.row) - (to.row - from.row) * (at.column - from.column);
  };
  const auto splits = [&](const Jump& line, const Jump& other) {
    return side(line, other.from) * side(line, other.to) < 0;
  };
  int crossings = 0;
  for (const Jump& one : board.jumps()) {
    for (const Jump& other : board.jumps()) {
      crossings += one.from < other.from && splits(one, other) && splits(other, one) ? 1 : 0;
    }
  }
  return crossings;
}

TEST(Generator, MakesWellMadeBoardsInEachBand) {
  struct Band {
    Difficulty difficulty;
    TurnRange turns;
    TurnRange snakes;
  };
  for (const Band& band : {Band{Difficulty::easy, {50, 80}, {3, 5}}, Band{Difficulty::medium, {80, 120}, {6, 9}},
                           Band{Difficulty::hard, {120, 200}, {10, 15}}}) {
    const GeneratedBoard made = generate_board({.difficulty = band.difficulty, .seed = 1});
    expect_well_made(made.board);
    EXPECT_LE(crossings_on(made.board), 1);
    EXPECT_THAT(four_player_turns(made.board), is_between(band.turns.low, band.turns.high));
    EXPECT_THAT(jumps_of_kind(made.board, kSnake), is_between(band.snakes.low, band.snakes.high));
    EXPECT_NEAR(made.mean_total_turns, four_player_turns(made.board), 1e-4);
    EXPECT_EQ(made.simulated_games, 10'000);
    EXPECT_NEAR(made.simulated_total_turns, made.mean_total_turns, 0.02 * made.mean_total_turns);
  }
}

TEST(Generator, KeepsTheBandUnderOtherRules) {
  const RuleSet slow{.finish = Finish::bounce, .six_to_start = true};
  EXPECT_THAT(four_player_turns(generate_board({.difficulty = Difficulty::easy, .rules = slow}).board, slow),
              is_between(50, 80));

  const RuleSet bump{.bump = true};
  const GeneratedBoard made = generate_board({.difficulty = Difficulty::easy, .rules = bump});
  EXPECT_FALSE(made.is_exact);
  EXPECT_THAT(simulate(made.board, bump, {.games = 3000, .seed = 99}).table.mean_total_turns, is_between(50, 80));
}

TEST(Generator, ScalesTheBandForSizeAndDice) {
  for (const GeneratorRequest& request :
       {GeneratorRequest{.size = 30}, {.size = 200}, {.rules = {.dice = {.count = 2}}}}) {
    const double blank = four_player_turns(BoardBuilder().size(request.size).build(), request.rules);
    const double scale = (blank + 4) / (four_player_turns(Board()) + 4);
    const GeneratedBoard made = generate_board(request);
    expect_well_made(made.board);
    EXPECT_NEAR(made.wanted.low, 80 * scale, 1e-3);
    EXPECT_THAT(four_player_turns(made.board, request.rules), is_between(80 * scale, 120 * scale));
  }
}

TEST(Generator, HasEveryDifficultyOnTheSmallestBoard) {
  double shorter = 0;
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    const double turns = four_player_turns(generate_board({.size = 10, .difficulty = difficulty}).board);
    EXPECT_GT(turns, shorter);
    shorter = turns;
  }
}

TEST(Generator, MeetsTargetsAndCounts) {
  EXPECT_NEAR(four_player_turns(generate_board({.target_turns = 131.5}).board), 131.5, 0.005 * 131.5);
  const Board board = generate_board({.snakes = 3, .ladders = 11, .target_turns = 70}).board;
  expect_well_made(board);
  EXPECT_EQ(jumps_of_kind(board, kSnake), 3);
  EXPECT_EQ(jumps_of_kind(board, kLadder), 11);
  EXPECT_NEAR(four_player_turns(board), 70, 0.35);
}

// One start in place of the generator's many, which would only take longer to fail.
TEST(Generator, PressesOnToALengthThatAFreshStartFallsShortOf) {
  const Board blank;
  Budget budget(Effort::thorough);
  generation::Gauge gauge(blank, {}, Effort::interactive, budget);
  const generation::Counts counts = generation::counts_for({.snakes = 5, .ladders = 5}, Difficulty::hard, blank);
  generation::Search search(blank, counts, 9, gauge, budget);
  ASSERT_FALSE(search.find({190, 200}, 1));
  const Board board =
      search.press_on().transform([](const auto& found) { return found.sketch.board(); }).value_or(blank);
  expect_well_made(board);
  EXPECT_EQ(board.jumps().size(), 10U);
  EXPECT_THAT(four_player_turns(board), is_between(190, 200));
}

TEST(Generator, GivesASeedTheSameBoardEverywhereAndAtAnyEffort) {
  const auto jumps_for = [](const GeneratorRequest& request) {
    const Board board = generate_board(request).board;
    std::string jumps;
    for (const Jump& jump : board.jumps()) {
      jumps += (jumps.empty() ? "" : " ") + std::to_string(jump.from) + "->" + std::to_string(jump.to);
    }
    return jumps;
  };
  EXPECT_EQ(jumps_for({.difficulty = Difficulty::easy, .seed = 7}),
            "2->21 10->28 18->42 30->54 44->57 60->80 71->94 77->95 79->97 14->8 24->5 45->26 62->43 69->50");
  EXPECT_EQ(jumps_for({.size = 36, .seed = 1, .target_turns = 40, .effort = Effort::interactive}),
            "3->10 24->34 9->6 14->11 15->8 22->17");
}

TEST(Generator, RefusesAnImpossibleLengthWithTheFeasibleRange) {
  EXPECT_REFUSED(generate_board({.difficulty = Difficulty::hard, .snakes = 0, .ladders = 0}),
                 "120 to 200 turns; with these settings the feasible range is about 108.4 to 108.4 turns");
  EXPECT_REFUSED(generate_board({.size = 10, .snakes = 0, .ladders = 1, .target_turns = 3}),
                 "average 3 turns; with these settings the feasible range is about 10.9 to 11.5 turns");
}

TEST(Generator, SaysWhenGamesAreTooLongToConfirm) {
  EXPECT_REFUSED(generate_board({.seed = 1, .target_turns = 1'000'000, .effort = Effort::interactive}),
                 "too much work to confirm by simulation; ask for a shorter game");
}

TEST(Generator, RefusesSettingsOutOfRange) {
  EXPECT_REFUSED(generate_board({.size = 9}), "outside 10..10000");
  EXPECT_REFUSED(generate_board({.snakes = 30, .ladders = 20}), "room for 0 to 49");
  EXPECT_REFUSED(generate_board({.snakes = -1}), "room for 0 to 49");
  EXPECT_REFUSED(generate_board({.target_turns = std::nan("")}), "from 1 to 1000000");
  EXPECT_REFUSED(generate_board({.rules = {.dice = {.faces = 4}, .six_to_start = true}}), "may never end");
  EXPECT_REFUSED(generate_board({.size = 10'000, .rules = {.dice = {6, 100}}, .effort = Effort::interactive}),
                 "too much work");
}

}  // namespace
}  // namespace serpentine
