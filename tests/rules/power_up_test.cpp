#include <map>

#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/playability.hpp>

#include "rules/play_faces.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Destinations = std::map<std::string, int>;

constexpr auto kPowerUp = "power_up";

RuleSet with_items(RuleSet rules = {}) {
  rules.power_ups = true;
  return rules;
}

// Where each way of spending an item leads.
Destinations destinations(const Game& game, const std::vector<int>& faces) {
  ScriptedDice dice(faces);
  Destinations found;
  for (const Option& option : game.throw_dice(dice).options) {
    if (option.item) {
      found[*option.item] = option.to;
    }
  }
  return found;
}

TEST(PowerUps, EachItemChangesTheThrowAndIsThenGone) {
  Game game(Board(), with_items(), 1);
  EXPECT_EQ(destinations(game, {2}), (Destinations{{"nudge_up", 3}, {"nudge_down", 1}, {"flip", 5}, {"double", 4}}));
  EXPECT_EQ(spend(game, {2}, "nudge_up").power_ups, (PowerUpResult{.steps = 3, .hand = {"flip", "double"}}));
  EXPECT_EQ(destinations(game, {4}), (Destinations{{"flip", 6}, {"double", 11}}));
  spend(game, {4}, "flip");
  EXPECT_EQ(spend(game, {5}, "double").to, 16);
  EXPECT_THAT(destinations(game, {2}), IsEmpty());
}

TEST(PowerUps, WithoutThemThereIsNoHandAndTheirCellsDoNothing) {
  Game game(built_in_board("power"), {}, 2);
  EXPECT_THAT(destinations(game, {2}), IsEmpty());
  EXPECT_EQ(play_faces(game, {6}).power_ups, std::nullopt);
  EXPECT_EQ(game.state().hand(game.rules(), 0), Hand());
  EXPECT_REFUSED(spend(game, {2}, "flip"), "\"flip\" cannot be spent");
}

TEST(PowerUps, ARefusedChoiceChangesNothing) {
  Game game(Board(), with_items(), 2);
  ScriptedDice dice({2, 2});
  const Offer offer = game.throw_dice(dice);
  EXPECT_REFUSED(game.choose(offer, "shield", dice), "\"shield\" cannot be spent");
  EXPECT_EQ(game.state(), GameState(2));
  game.choose(offer, {}, dice);
  EXPECT_REFUSED(game.choose(offer, {}, dice), "not the one of the turn");
}

TEST(PowerUps, NothingHelpsAThrowThatLandsOnASnake) {
  const Game game(BoardBuilder().snake(4, 1).ladder(2, 9).snake(9, 1).portal(5, 3).build(), with_items(), 2);
  EXPECT_THAT(destinations(game, {4}), IsEmpty());
  EXPECT_EQ(destinations(game, {2}).size(), 4) << "a ladder that leads to a snake";
  EXPECT_EQ(destinations(game, {5}).at("nudge_down"), 1) << "a portal, and an item that leads to a snake";
}

TEST(PowerUps, NothingHelpsABounceOntoASnake) {
  Game game(BoardBuilder().size(10).snake(9, 1).build(), with_items({.finish = Finish::bounce}), 1);
  play_faces(game, {5, 3});
  EXPECT_THAT(destinations(game, {3}), IsEmpty());
  EXPECT_EQ(destinations(game, {4}).at("double"), 4);
}

TEST(PowerUps, NothingRescuesACancelledStreakOrUndoesWhatWasSpentInIt) {
  Game game(Board(), with_items(), 2);
  EXPECT_EQ(spend(game, {6}, "flip").next_seat, 0) << "the six as thrown earns the extra turn";
  spend(game, {6}, "double");
  EXPECT_THAT(destinations(game, {6}), IsEmpty());
  const TurnResult cancelled = play_faces(game, {6});
  EXPECT_EQ(cancelled.to, 0);
  EXPECT_THAT(cancelled.power_ups->hand, ElementsAre("nudge"));
  EXPECT_EQ(spend(game, {3}, "double").next_seat, 0) << "a six made by an item earns nothing";
}

TEST(PowerUps, OnlyAThrownSixStartsAToken) {
  const Game game(Board(), with_items({.six_to_start = true}), 2);
  EXPECT_THAT(destinations(game, {5}), IsEmpty());
  EXPECT_EQ(destinations(game, {6}).at("double"), 12);
}

TEST(PowerUps, AnItemCanMendAnOvershootButNotMakeOne) {
  Game game(BoardBuilder().size(10).build(), with_items(), 1);
  play_faces(game, {4, 3});
  EXPECT_EQ(destinations(game, {4}), (Destinations{{"nudge_down", 10}, {"flip", 10}}));
  EXPECT_EQ(destinations(game, {2}), (Destinations{{"nudge_up", 10}, {"nudge_down", 8}}));
  EXPECT_EQ(spend(game, {4}, "flip").outcome, Outcome::won);
}

TEST(PowerUps, AOneNudgedDownLandsNowhere) {
  const Board board = BoardBuilder().portal(2, 20).special_cell(3, built_in_effect(kPowerUp)).build();
  Game game(board, with_items({.bump = true}), 2);
  play_faces(game, {2, 3});
  const TurnResult on_portal = spend(game, {1}, "nudge_down");
  EXPECT_EQ(on_portal.to, 20);
  EXPECT_THAT(on_portal.via, IsEmpty());
  EXPECT_EQ(spend(game, {1}, "nudge_down").power_ups, (PowerUpResult{.steps = 0, .hand = {"flip", "double"}}));
}

TEST(PowerUps, EveryDieIsFlippedAndAFlipThatChangesNothingIsNotOffered) {
  const Game game(Board(), with_items({.dice = {.count = 2, .faces = 8}}), 2);
  EXPECT_EQ(destinations(game, {1, 3}).at("flip"), 14);
  EXPECT_FALSE(destinations(game, {4, 5}).contains("flip"));
}

TEST(PowerUps, ACellGivesAnItemIfTheHandHasRoomAfterSpending) {
  Game game(BoardBuilder().ladder(2, 4).special_cell(4, built_in_effect(kPowerUp)).build(), with_items(), 2);
  EXPECT_EQ(play_faces(game, {4}).power_ups->gained, std::nullopt);
  EXPECT_EQ(spend(game, {1}, "double").power_ups,
            (PowerUpResult{.steps = 2, .gained = "flip", .hand = {"nudge", "flip", "flip"}}));
}

TEST(PowerUps, SeededDiceDrawEveryItemAboutEquallyWhateverTheThrow) {
  SeededDice dice(1);
  std::map<std::pair<int, int>, int> counts;
  for (int turn = 0; turn < 18'000; ++turn) {
    ++counts[{dice.roll(turn, 1, {}).front(), dice.draw_item(turn, 3)}];
  }
  EXPECT_EQ(counts.size(), 18);
  EXPECT_THAT(counts, testing::Each(testing::Pair(testing::_, testing::AllOf(testing::Gt(880), testing::Lt(1120)))));
}

TEST(PowerUps, ABoardIsRefusedIfAnItemCouldStrandAToken) {
  const RuleSet only_twos{.dice = {.weights = {0, 1, 0, 0, 0, 0}}};
  check_playable(Board(), only_twos);
  EXPECT_REFUSED(check_playable(Board(), with_items(only_twos)), "an item might take a token to cell 99");
}

TEST(PowerUps, TheBuiltInBoardIsTheClassicOneWithAShorterLadderAndEightCells) {
  const Board power = built_in_board("power");
  std::vector<Jump> jumps = built_in_board("classic").jumps();
  std::ranges::find(jumps, 28, &Jump::from)->to = 48;
  EXPECT_EQ(power.jumps(), jumps);
  std::vector<int> cells;
  for (int cell = 1; cell < power.size(); ++cell) {
    if (power.effect_at(cell) != nullptr && power.effect_at(cell)->name() == kPowerUp) {
      cells.push_back(cell);
    }
  }
  EXPECT_THAT(cells, ElementsAre(6, 18, 30, 43, 53, 65, 77, 89));
}

}  // namespace
}  // namespace serpentine
