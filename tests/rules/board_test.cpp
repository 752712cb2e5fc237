#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/built_in_boards.hpp>
#include <serpentine/rules/playability.hpp>

#include "rules/refusal.hpp"

namespace serpentine {
namespace {

TEST(Board, HasAHundredCellsInTenColumnsByDefault) {
  EXPECT_EQ(Board().size(), 100);
  EXPECT_EQ(Board().columns(), 10);
  EXPECT_EQ(BoardBuilder().size(30).build().columns(), 6);
  EXPECT_EQ(BoardBuilder().size(kMaxBoardSize).build().columns(), kMaxColumns);
}

TEST(Board, RefusesASizeOrWidthOutOfRange) {
  EXPECT_REFUSED(BoardBuilder().size(9).build(), "size 9 is outside 10..10000");
  EXPECT_REFUSED(BoardBuilder().size(10'001).build(), "size 10001");
  EXPECT_REFUSED(BoardBuilder().columns(0).build(), "columns 0");
  EXPECT_REFUSED(BoardBuilder().columns(101).build(), "columns 101");
}

TEST(Board, RefusesAJumpInTheWrongDirection) {
  EXPECT_REFUSED(BoardBuilder().snake(5, 20).build(), "snake 5->20 does not go down");
  EXPECT_REFUSED(BoardBuilder().ladder(20, 20).build(), "ladder 20->20 does not go up");
  EXPECT_REFUSED(BoardBuilder().portal(7, 7).build(), "portal 7->7 joins a cell to itself");
}

TEST(Board, RefusesAJumpOffTheBoard) {
  EXPECT_REFUSED(BoardBuilder().ladder(0, 5).build(), "ladder 0->5 starts outside 1..99");
  EXPECT_REFUSED(BoardBuilder().snake(100, 5).build(), "snake 100->5 starts outside 1..99");
  EXPECT_REFUSED(BoardBuilder().ladder(5, 101).build(), "ladder 5->101 ends outside 1..100");
  EXPECT_REFUSED(BoardBuilder().snake(5, 0).build(), "snake 5->0 ends outside 1..100");
  EXPECT_REFUSED(BoardBuilder().portal(5, 100).build(), "portal 5->100 ends outside 1..99");
}

TEST(Board, RefusesTwoThingsOnOneCell) {
  const auto skip = built_in_effect("skip_turn");
  EXPECT_REFUSED(BoardBuilder().ladder(9, 20).snake(9, 2).build(), "ladder 9->20 and snake 9->2 both start on cell 9");
  EXPECT_REFUSED(BoardBuilder().ladder(9, 20).portal(3, 9).build(), "both start on cell 9");
  EXPECT_REFUSED(BoardBuilder().special_cell(9, skip).ladder(9, 20).build(), "cell 9 is the start of ladder 9->20");
  EXPECT_REFUSED(BoardBuilder().special_cell(9, skip).special_cell(9, skip).build(), "cell 9 is given twice");
}

TEST(Board, RefusesABadSpecialCell) {
  EXPECT_REFUSED(BoardBuilder().special_cell(100, built_in_effect("bonus_roll")).build(), "100 is outside 1..99");
  EXPECT_REFUSED(BoardBuilder().special_cell(5, nullptr).build(), "cell 5 has no effect");
  EXPECT_REFUSED(built_in_effect("teleport"), "\"teleport\"; choose bonus_roll, skip_turn or power_up");
}

TEST(Board, ShowsAWholeCycleWithoutTheWayIntoIt) {
  EXPECT_EQ(refusal_of([] { BoardBuilder().ladder(2, 10).ladder(10, 40).ladder(40, 60).snake(60, 10).build(); }),
            "these jumps form a cycle: ladder 10->40, ladder 40->60, snake 60->10");
}

TEST(Board, ResolvesTheLongestPossibleChain) {
  BoardBuilder builder;
  builder.size(kMaxBoardSize);
  for (int cell = 1; cell < kMaxBoardSize; ++cell) {
    builder.ladder(cell, cell + 1);
  }
  const Board board = builder.build();
  EXPECT_EQ(board.resting_cell(1, true), kMaxBoardSize);
  EXPECT_EQ(board.resting_cell(1, false), 2);
}

TEST(Board, RefusesANameThatIsLongOrCouldSteerATerminal) {
  EXPECT_REFUSED(BoardBuilder().name("a\x1b[2J").build(), R"("a\x1b[2J")");
  EXPECT_REFUSED(BoardBuilder().name(std::string(81, 'a')).build(), "at most 80 characters");
  EXPECT_EQ(BoardBuilder().name("मोक्ष पटम").build().name(), "मोक्ष पटम");
}

TEST(Board, ComparesByContentInAnyOrder) {
  const Board board = BoardBuilder().ladder(2, 9).portal(20, 30).build();
  EXPECT_EQ(board, BoardBuilder().portal(30, 20).ladder(2, 9).build());
  EXPECT_NE(board, BoardBuilder().portal(30, 20).ladder(2, 10).build());
  EXPECT_NE(board, BoardBuilder().portal(30, 20).ladder(2, 9).special_cell(5, built_in_effect("skip_turn")).build());
}

TEST(StrictBoard, RefusesChainsAndJumpsOnTheFirstOrLastCell) {
  EXPECT_REFUSED(check_strict(BoardBuilder().ladder(1, 38).build()), "ladder 1->38 has an end outside 2..99");
  EXPECT_REFUSED(check_strict(BoardBuilder().ladder(80, 100).build()), "ladder 80->100");
  EXPECT_REFUSED(check_strict(BoardBuilder().ladder(10, 40).snake(40, 12).build()),
                 "ladder 10->40 ends on the start of snake 40->12");
  EXPECT_NO_THROW(check_strict(BoardBuilder().portal(10, 40).build()));
}

TEST(BuiltInBoards, CanBeFinishedUnderEveryPreset) {
  ASSERT_THAT(built_in_board_names(), testing::ElementsAre("classic", "milton-bradley", "little", "power"));
  for (const std::string_view board : built_in_board_names()) {
    for (const std::string_view preset : rule_preset_names()) {
      EXPECT_NO_THROW(check_playable(built_in_board(board), rule_preset(preset))) << board << ' ' << preset;
    }
  }
}

TEST(BuiltInBoards, AreListedWhenANameIsWrong) {
  EXPECT_REFUSED(built_in_board("clasic"), "\"clasic\"; choose classic, milton-bradley, little or power");
}

}  // namespace
}  // namespace serpentine
