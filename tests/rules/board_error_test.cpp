#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/playability.hpp>

#include "refusal.hpp"

namespace serpentine {
namespace {

using testing::ElementsAre;

template <typename Action>
std::vector<int> cells_refused_by(const Action& action) {
  try {
    action();
  } catch (const BoardError& refusal) {
    return refusal.cells();
  }
  return {};
}

std::vector<int> cells_at_fault(const BoardBuilder& builder) {
  return cells_refused_by([&] { builder.build(); });
}

TEST(BoardError, ListsTheCellsOfABoardThatCannotBeBuilt) {
  EXPECT_THAT(cells_at_fault(BoardBuilder().snake(5, 9)), ElementsAre(5, 9));
  EXPECT_THAT(cells_at_fault(BoardBuilder().ladder(4, 14).snake(4, 2)), ElementsAre(4));
  EXPECT_THAT(cells_at_fault(BoardBuilder().ladder(10, 40).snake(40, 20).snake(20, 10)), ElementsAre(10, 40, 20));
  EXPECT_THAT(cells_at_fault(BoardBuilder().ladder(4, 14).special_cell(4, built_in_effect("skip_turn"))),
              ElementsAre(4));
  EXPECT_THAT(cells_at_fault(BoardBuilder().label(101, "x")), ElementsAre(101));
}

TEST(BoardError, ComesFromTheFurtherChecksToo) {
  EXPECT_THAT(cells_refused_by([] { check_strict(BoardBuilder().ladder(1, 38).build()); }), ElementsAre(1, 38));
  const Board walled = BoardBuilder().snake(50, 2).snake(51, 3).build();
  EXPECT_THAT(cells_refused_by([&] { check_playable(walled, {.dice = {.faces = 2}}); }), ElementsAre(49));
}

TEST(BoardLabels, GoOnAnyCellAndCountInComparisons) {
  const Board board = BoardBuilder().ladder(4, 14).label(4, "up").label(100, std::string(40, 'x')).label(5, "").build();
  EXPECT_THAT(board.labels(), ElementsAre(testing::Pair(4, "up"), testing::Key(100)));
  EXPECT_FALSE(BoardBuilder().label(100, "x").build() == Board());
}

TEST(BoardLabels, AreShortPlainText) {
  EXPECT_REFUSED(BoardBuilder().label(3, std::string(41, 'x')).build(), "on cell 3 must be at most 40 characters");
  EXPECT_REFUSED(BoardBuilder().label(3, "a\nb").build(), "without control characters");
  EXPECT_REFUSED(BoardBuilder().label(0, "x").build(), "outside 1..100");
  EXPECT_REFUSED(BoardBuilder().label(3, "x").label(3, "y").build(), "cell 3 has two labels");
}

}  // namespace
}  // namespace serpentine
