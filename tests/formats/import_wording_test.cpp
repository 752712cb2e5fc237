// The words around the numbers, in headers, headings, titles and remarks, are understood or refused, and never lost.
#include "formats/three_jumps.hpp"

namespace serpentine {
namespace {

void expect_ladder_and_portal(std::initializer_list<std::string> files) {
  expect_imported_as(BoardBuilder().ladder(4, 14).portal(23, 58).build(), files);
}

TEST(ImportWording, ReadsKindsSideBySide) {
  for (const std::string header :
       {"Ladder start,Ladder end,Head of the snake,Tail of the snake", "Ladderfoot,Laddertop,Snakehead,Snaketail",
        "Ladder's foot,Ladder's top,Snake's head,Snake's tail", "Ladders,,Snakes,\nStart,End,Start,End",
        "My ladders,,My snakes,\nBottom,Top,Top,Bottom"}) {
    expect_three_jumps({header + "\n4,14,17,7\n9,31,,\n"});
  }
  expect_ladder_and_portal({",Portals,,,Ladders\n,From,To,,From,To\n,23,58,,4,14"});
  EXPECT_REFUSED(import_board("Snakes,,Ladders,\nStart,End,Start,End\n4,14,17,7"),
                 "line 3: ladder 17->7 does not go up");
  EXPECT_REFUSED(import_board("Ladders,,Portals\n,,23,58"), "whether this is a ladder or a portal");
}

TEST(ImportWording, IgnoresNoColumnThatMightHoldJumps) {
  for (const std::string names : {"Start 2,End 2", "Start.1,End.1", "start2,end2", "Snake bite,Snake rest"}) {
    EXPECT_REFUSED(import_board("Start,End," + names + "\n4,14,17,7"), "line 2: \"17\" might be part of a jump")
        << names;
  }
  expect_three_jumps({"Ladder no.,Start,End,Length,Way to go\n1,4,14,10,left\n2,9,31,22,\n,17,7,10,"});
}

TEST(ImportWording, ReadsAHeaderThatPutsTheEndFirst) {
  expect_three_jumps({
      "Top of the ladder,Bottom of the ladder\n14,4\n31,9\nTail of the snake,Head of the snake\n7,17",
      "Climb to,Climb from\n14,4\n31,9\n7,17",
      "Snake/Ladder end,Snake/Ladder start\n14,4\n31,9\n7,17",
  });
}

TEST(ImportWording, RefusesAnOrderThatItCannotTell) {
  for (const std::string names : {"Arrivo,Partenza", "Lands on,Steps on", "Where to, where from", "Top and bottom"}) {
    EXPECT_REFUSED(import_board(names + "\n14,4"), "on line 1 does not make plain which number is the start") << names;
  }
  EXPECT_REFUSED(import_board("Tail first, then head\n1\n7 17\n1\n14 4"), "which number is the start");
  EXPECT_REFUSED(import_board("From,4,17\nTo,14,7"), "line 2: \"To,14,7\" does not give a start and then its end");
  expect_three_jumps({
      "Where it starts,Where it ends\n4,14\n9,31\n17,7",
      "My board, by Ann\n4,14\n9,31\n17,7",
      "Up,Down\n4->14,17->7\n9->31",
      "Race to the top\n4,14\n9,31\n17,7",
      "what,a,b\nladder,4,14\nladder,9,31\nsnake,17,7",
  });
}

TEST(ImportWording, TakesAKindFromAnyColumn) {
  expect_ladder_and_portal({
      "start,end\n4,14,ladder\n23,58,portal",
      ",start,end\nLadder,4,14\nPortal,23,58",
      "what,start,end\nLadder 1,4,14\nPortal 1,23,58",
      "Snake/Ladder,start,end\nL,4,14\nP,23,58",
      "start,end,category\n4,14,maths\n23,58,portal",
  });
  EXPECT_THAT(import_board("size: 60\nwhat,start,end\nportal,23,58").notes, testing::IsEmpty());
  EXPECT_REFUSED(import_board("start,end,what\n7,17,snake"), "line 2: snake 7->17 does not go down");
  EXPECT_REFUSED(import_board("L/S,start,end\nS,7,17"), "line 2: snake 7->17 does not go down");
}

TEST(ImportWording, RefusesARemarkThatSuggestsAnotherKind) {
  for (const std::string remark : {"P", "a magic portal", "two-way", "big snake", "down"}) {
    EXPECT_REFUSED(import_board("start,end,note\n23,58," + remark), "unclear whether this is a ladder") << remark;
  }
  EXPECT_REFUSED(import_board("start,end,Two-way?\n4,14,no\n23,58,yes"), "line 3: \"yes\" leaves it unclear");
  expect_three_jumps({"start,end,note\n4,14,just before the snake\n9,31,long ladder\n17,7,"});
}

TEST(ImportWording, FollowsHeadings) {
  expect_ladder_and_portal({
      "4,14\nPortals (two-way)\n23,58",
      "start,end\n4,14\nMy portals\n23,58",
      "Portals\nThese glow\n23,58\nSnakes and ladders\n4,14",
      "Portals\n23,58\n# Ladders\n4,14",
      "1\n4 14\nMy portals\n1\n23 58",
      "1\n4 14\n1\nPortals\n23 58",
      "Portal Madness\nladder 4 14\n23 <-> 58",
  });
}

TEST(ImportWording, RefusesAJumpThatATitleCastsDoubtOn) {
  for (const std::string title : {"Magic portals", "Two-way", "# Portals", "Portals\n5,9\nThe rest"}) {
    EXPECT_REFUSED(import_board(title + "\n23,58"), "unclear whether this is a ladder or a portal") << title;
  }
  EXPECT_REFUSED(import_board("Long snakes\nstart,end\n7,17"), "line 3: \"Long snakes\" on line 1 leaves it unclear");
  expect_three_jumps({"Snake Island\n4,14\n9,31\n17,7", "Long ladders\n4,14\n9,31\nShort snakes\n17,7"});
}

TEST(ImportWording, SkipsTitlesWithNumbersOnlyAboveAHeader) {
  const std::string table = "\nstart,end\n4,14\n9,31\n17,7";
  for (const std::string title : {"Snakes and Ladders 1 to 100", "Ages 5 to 8", "2024-25", "Players,4", "May 14"}) {
    expect_three_jumps({title + table});
    EXPECT_REFUSED(import_board(title + "\n4,14"), "line 1: ") << title;
  }
  for (const std::string line : {"1-100", "5,25", "5,2S", "big ladder 5 25", "from 5 climb to 25", "oak,5,25"}) {
    EXPECT_REFUSED(import_board(line + table), "line 1: ") << line;
  }
  expect_three_jumps({"4 -> 14\nstart,end\n9,31\n17,7"});
}

}  // namespace
}  // namespace serpentine
