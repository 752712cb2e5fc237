#include <serpentine/formats/board_import.hpp>
#include <serpentine/rules/board_builder.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "formats/three_jumps.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(BoardImport, ReadsJsonLayouts) {
  expect_three_jumps({
      R"({"ladders": [[4, 14], [9, 31]], "snakes": [[17, 7]]})",
      R"({"4": 14, "9": "31", "17": 7.0})",
      R"({"ladders": {"4": 14, "9": 31}, "snakes": {"17": 7}})",
      R"([[4, 14], [9, 31], [17, 7]])",
      R"([{"from": 4, "to": 14}, {"start": 9, "end": 31}, {"kind": "Snake", "from": 17, "to": 7}])",
  });
  EXPECT_TRUE(import_board("\"little\"\n").board == built_in_board("little"));
}

TEST(BoardImport, RefusesWrongJson) {
  EXPECT_REFUSED(import_board(R"({"ladder": [[4, 14]]})"), "\"ladder\"");
  EXPECT_REFUSED(import_board(R"({"snakes": {"17": 7}, "sise": 30})"), "\"sise\"");
  EXPECT_REFUSED(import_board(R"({"snakes": {"7": 17}})"), "snake 7->17 does not go down");
  EXPECT_REFUSED(import_board("{\"4\": 14,\r\"4\": 15}"), "line 2");
  EXPECT_REFUSED(import_board(R"({"4": "many"})"), "the end of the jump from 4");
  EXPECT_REFUSED(import_board(R"({"ladders": [[4, 140]]})"), "ends outside 1..100");
}

TEST(BoardImport, ReadsTables) {
  expect_three_jumps({
      "4,14\n9,31\n17,7",
      "start\tend\n4\t14\n9\t31\n17\t7\n",
      "L,4,14\nladder,9,31\nChute,17,7\n",
      "4,14,ladder\n9,31,ladder\n17,7,snake\n",
      "To,Type,From\n14,ladder,4\n31,,9\n7,SNAKE,17\n",
      "#,Note,StartCell,end_cell\n1,\"oak, 2 m\nhigh\",4,14\n2,,9,31\n3,5 ft,17,7\n",
      ",start,end\n0,4,14\n1,9,31\n2,17,7\n",
      "Ladder foot,Ladder top,,Snake head,Snake tail\n4,14,,17,7\n9,31,,,\n",
      "kind,top,bottom\nladder,14,4\nladder,31,9\nsnake,17,7\n",
      "end start\n14 4\n31 9\n7 17\n",
      "| from | to |\n|---|---|\n| 4 | 14 |\n| 9 | 31 |\n| 17 | 7 |\n",
  });
}

TEST(BoardImport, ReadsTablesAsSpreadsheetsSaveThem) {
  expect_three_jumps({
      "\uFEFFstart,end\r\n4,14\r\n9,31\r\n17,7\r\n",
      "4,14\r9,31\r17,7\r",
      "sep=;\nstart;end\n4;14\n9;31\n17;7\n",
      "4,0;14,0\n9,0;31,0\n17,0;7,0\n",
      "\"4\", \"14\"\n\"9\",\"31\"\n'17,=\"7\"\n",
      "4.0,14.00,,\n9,3.1e1,,\n,,,\n17,7,\n",
      "Caf\xE9 board,\nvon;nach\n4;14\xA0\n9;31\n17;7\n",
      "My board,,\nExported 2024-03-01 14:30,,\n,,\n,start,end\n,4,14\n,9,31\n,start,end\n,17,7\n",
  });
  EXPECT_EQ(import_board("\"1,200\",\"1,300\"").board.jumps().front(), (Jump{"ladder", 1200, 1300}));
}

TEST(BoardImport, ReadsUtf16WithOrWithoutItsMark) {
  std::string little;
  std::string big;
  for (const char character : std::string_view("4\t14\r\n9\t31\r\n17\t7\r\n")) {
    little += {character, '\0'};
    big += {'\0', character};
  }
  expect_three_jumps({"\xFF\xFE" + little, little, "\xFE\xFF" + big, big});
  EXPECT_REFUSED(import_board("\xFF\xFE" + little + "x"), "cut short");
}

TEST(BoardImport, ReadsTypedLines) {
  expect_three_jumps({
      "4 -> 14\n9->31\n17 => 7\n",
      "4\u00A0→\u00A014\n９ – ３１\n• 17-7\n",
      "Ladder from 4 to 14.\nladder: 9 31  # the long one\n// 1 -> 2\nsnake at 17 goes down to 7\n",
      "Year 3 board\n\nLadders:\n4 14\n9 31\n\nSnakes\n17 7\n",
      "Ladders: 4->14, 9->31\nSnakes: 17->7\n",
  });
  const Board portal = BoardBuilder().portal(23, 58).build();
  EXPECT_TRUE(import_board("23 <-> 58").board == portal);
  EXPECT_TRUE(import_board("Portals\n23,58\n58,23").board == portal);
}

TEST(BoardImport, ReadsTheExerciseLayoutInEitherOrder) {
  expect_three_jumps({
      "1\n17 7\n2\n4 14\n9 31\n",
      "2\n4 14\n9 31\n1\n17 7\n3\nAnn\nPlayer 2\nSam\n",
      "100\n1\n17 7\n2\n4 14\n9 31\nAnn\nBen\n",
      "1\n17 7\n2\n4 14\n9 31\n2\nP1\nP2\n",
      "1\n17 7\n2\n4 14\n9 31\nPlayer1 0\nP2 P3\n",
      "Snakes: 1\n17,7\n\nLadders\n2,\n4,14\n9,31\n",
  });
  EXPECT_EQ(import_board("0\n1\n4 14\n").board.jumps().size(), 1U);
}

TEST(BoardImport, RefusesCountsThatDoNotMatch) {
  EXPECT_REFUSED(import_board("2\n17 7\n1\n4 14\n"), "line 3: expected a start and an end");
  EXPECT_REFUSED(import_board("1\n17 7\n54 34\n1\n4 14\n"), "line 3: \"54 34\" might be a jump");
  EXPECT_REFUSED(import_board("1\n17 7\n1\n4 14\n9 31\n"), "line 5: \"9 31\" might be a jump");
  EXPECT_REFUSED(import_board("1\n17 7\n1\n4 14\nl9 31\n"), "line 5: \"l9 31\" might be a jump");
  EXPECT_REFUSED(import_board("1\n17 7\n1\n4 14\n1\n23 58\n"), "line 6");
  EXPECT_REFUSED(import_board("1\n17 7\n2\n4 14\n"), "the file ends after 1");
  EXPECT_REFUSED(import_board("1\n17 7\n"), "the second count is missing");
  EXPECT_REFUSED(import_board("2\n17 7\n4 14\n0\n"), "line 3: ladder 4->14 is in the list of snakes");
  EXPECT_REFUSED(import_board("1\n17 7\n1\n54 34\n"), "line 4: snake 54->34 is in the list of ladders");
}

TEST(BoardImport, NeverSkipsWhatMightBeAJump) {
  for (const std::string line :
       {"4,l4",     "four,14", "four,fourteen", "4,",      ",14",         "4 ->",          "l4 3O",
        "ladder 4", "4 to x",  "#REF!,14",      "4,14,9",  "4.5,14",      "14 <- 4",       "from 4 climb to 14",
        "4 -14",    "Jan-38",  "Apr-14",        "14-Apr",  "Mrz 38",      "Jan-38,Apr-14", "4/14/2024",
        "###,14",   "#,14",    "4,###",         "###,###", "to 14 from 4"}) {
    EXPECT_REFUSED(import_board(line + "\n17,7\n9,31\n"), "line 1: ") << line;
    EXPECT_REFUSED(import_board("start,end\n17,7\n" + line + "\n9,31\n"), "line 3: ") << line;
  }
}

TEST(BoardImport, SaysWhatASpreadsheetHasSpoilt) {
  EXPECT_REFUSED(import_board("17-7\nApr-14"),
                 "line 2: \"Apr-14\" might be a jump that a spreadsheet turned into a date");
  EXPECT_REFUSED(import_board("###,14\n17,7"), "line 1: \"###\" stands for a number whose column was too narrow");
  EXPECT_REFUSED(import_board("Ladder foot,Ladder top,Snake head,Snake tail\n4,14,##,##"), "too narrow");
  expect_three_jumps({"#####\n### Mine\nMarch 2024\n4,14\n9,31\n17,7", "day,start,end\n###,4,14\n###,9,31\n###,17,7"});
}

TEST(BoardImport, AnOpenQuoteSwallowsNoRows) {
  expect_three_jumps({"start,end,note\n4,14,\"oak\n9,31,\n17,7,\"adder\"\n"});
}

TEST(BoardImport, RefusesWhatIsAmbiguous) {
  EXPECT_REFUSED(import_board("4,14,portl"), "\"portl\" is no cell or kind of jump");
  EXPECT_REFUSED(import_board("4;1.200"), "line 1: \"1.200\" could be thousands or a decimal");
  EXPECT_REFUSED(import_board("top,bottom\n14,4"), "line 2: a top and a bottom could be a snake or a ladder");
  EXPECT_REFUSED(import_board("start,length\n4,10"), "line 1: the header");
  EXPECT_REFUSED(import_board("start,end,from\n4,14,9"), "\"from\" means the same as an earlier one");
  EXPECT_REFUSED(import_board("end,start\n14,4\n9 31"), "line 3");
}

TEST(BoardImport, RefusesAKindAgainstTheDirection) {
  EXPECT_REFUSED(import_board("snake,4,14"), "line 1: snake 4->14 does not go down");
  EXPECT_REFUSED(import_board("kind,start,end\nladder,17,7"), "line 2: ladder 17->7 does not go up");
  EXPECT_REFUSED(import_board("Ladders\n4 14\n17 7"), "line 3: ladder 17->7 does not go up");
}

TEST(BoardImport, NamesTheLinesAndCellsOfAWrongBoard) {
  EXPECT_REFUSED(import_board("4,14\n9,31\n\n4,20"), "lines 1 and 4: ladder 4->14 and ladder 4->20 both start");
  EXPECT_REFUSED(import_board("size: 30\n4,14\n9,31"), "line 3: ladder 9->31 ends outside 1..30");
  try {
    import_board("10,40\n4,10\n40,10");
    FAIL();
  } catch (const BoardError& refusal) {
    EXPECT_THAT(refusal.what(), HasSubstr("lines 1 and 3: these jumps form a cycle"));
    EXPECT_THAT(refusal.cells(), ElementsAre(10, 40));
  }
}

TEST(BoardImport, GivesABoardTheCellsThatItNeeds) {
  EXPECT_EQ(import_board("4,14").board.size(), 100);
  EXPECT_EQ(import_board("4,120").board.size(), 120);
  EXPECT_EQ(import_board(R"({"120": 4})").board.size(), 121);
  EXPECT_THAT(import_board("4,120").notes, ElementsAre(HasSubstr("120 cells")));
  EXPECT_THAT(import_board("30 cells\n4,14").notes, ElementsAre());
  EXPECT_REFUSED(import_board("4,20000"), "line 1: ladder 4->20000 ends outside 1..10000");
}

TEST(BoardImport, NotesAllThatItSkips) {
  const std::vector<std::string> notes = import_board("Caf\xE9\n\nstart,end,who\n4,14,Ann\n# 9,31\n\n4,14\n").notes;
  for (const char* part : {"Windows-1252", "line 1 as a title: \"Café\"", "blank rows on lines 2 and 6",
                           "column \"who\"", "comments on line 5", "repeats of earlier jumps on line 7"}) {
    EXPECT_THAT(notes, Contains(HasSubstr(part)));
  }
}

TEST(BoardImport, RefusesWhatIsNoBoard) {
  EXPECT_REFUSED(import_board(""), "holds no board");
  EXPECT_REFUSED(import_board("Dear Ann,\nsee you soon"), "holds no board");
  EXPECT_REFUSED(import_board("PK\x03\x04"), "save the sheet as CSV");
  EXPECT_REFUSED(import_board(std::string("\x89PNG\0\0", 6)), "not text");
  EXPECT_REFUSED(import_board(std::string(200, ',') + "4,14"), "at most 100 columns");
  EXPECT_REFUSED(import_board(std::string((4 << 20) + 1, '\n')), "4 MiB");
}

}  // namespace
}  // namespace serpentine
