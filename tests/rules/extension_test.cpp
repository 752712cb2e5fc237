// New dice, jumps, special cells and items, made from the installed headers alone.
#include <serpentine/rules/board_builder.hpp>

#include "rules/play_faces.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::ElementsAre;

class CountingDie final : public Dice {
 public:
  std::vector<int> roll(int turn, int /*count*/, const DiceSpec& spec) override { return {turn % spec.faces + 1}; }
};

class Quicksand final : public CellEffect {
 public:
  std::string_view name() const override { return "quicksand"; }
  void apply(Consequences& consequences) const override { consequences = {.rounds_to_skip = 2}; }
};

TEST(Extension, NewDiceDriveAGame) {
  Game game(Board(), {}, 2);
  CountingDie die;
  game.play(die);
  game.play(die);
  EXPECT_THAT(game.play(die).positions, ElementsAre(4, 2));
}

TEST(Extension, NewDiceAreHeldToTheRules) {
  Game game(Board(), {.dice = {.count = 2}}, 2);
  CountingDie die;
  EXPECT_REFUSED(game.play(die), "1 faces instead of 2");
}

TEST(Extension, ANewJumpChainsOrStopsAsItSays) {
  const Board board = BoardBuilder().jump({"wind", 2, 50}).jump({"rocket", 3, 50}, Arrival::stops).snake(50, 9).build();
  Game game(board, {}, 2);
  EXPECT_THAT(play_faces(game, {2}).via, ElementsAre(Jump{"wind", 2, 50}, Jump{"snake", 50, 9}));
  EXPECT_THAT(play_faces(game, {3}).via, ElementsAre(Jump{"rocket", 3, 50}));
}

TEST(Extension, ANewJumpIsCheckedLikeAnyOther) {
  EXPECT_REFUSED(BoardBuilder().jump({"wind", 2, 50}).snake(50, 2).build(), "cycle: wind 2->50, snake 50->2");
  EXPECT_REFUSED(BoardBuilder().jump({"portal", 2, 50}).build(), "must work from both ends");
}

TEST(Extension, ANewSpecialCellChangesTheOrderOfPlay) {
  Game game(BoardBuilder().special_cell(5, std::make_shared<Quicksand>()).build(), {}, 2);
  play_faces(game, {5, 1, 1, 1, 1});
  std::vector<int> seats;
  for (const TurnResult& turn : game.history()) {
    seats.push_back(turn.seat);
  }
  EXPECT_THAT(seats, ElementsAre(0, 1, 1, 1, 0));
}

TEST(Extension, ANewItemIsDealtOfferedAndSpent) {
  std::vector<Item> items = ItemSet().items();
  items.push_back({"boots", {{"boots", [](const DiceThrow& thrown) { return thrown.total + 10; }}}});
  Game game(Board(), {.power_ups = true, .items = ItemSet(items)}, 2);
  const TurnResult turn = spend(game, {2}, "boots");
  EXPECT_EQ(turn.to, 12);
  EXPECT_THAT(turn.power_ups->hand, ElementsAre("nudge", "flip", "double"));
}

TEST(Extension, ASetOfItemsIsChecked) {
  const Item flip = ItemSet().items().at(1);
  EXPECT_REFUSED(ItemSet({flip, flip}), "\"flip\" twice");
  EXPECT_REFUSED(ItemSet({{"idle", {}}}), "\"idle\" needs a use");
  EXPECT_REFUSED(ItemSet(std::vector<Item>()), "1 to 6 items");
}

}  // namespace
}  // namespace serpentine
