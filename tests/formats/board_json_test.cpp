#include <serpentine/formats/board_json.hpp>
#include <serpentine/rules/built_in_boards.hpp>

#include "formats/cases.hpp"
#include "rules/arbitrary.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

Board board_from(std::string_view text) {
  return board_from_json(parse_json(text));
}

TEST(BoardJson, WritesEveryKeyOfAnEmptyBoard) {
  EXPECT_EQ(to_json(board_from("{}")), parse_json(R"({"format": 1, "name": "", "size": 100, "columns": 10,
      "numbering": "zigzag", "ladders": [], "snakes": [], "portals": [], "cells": {}})"));
}

TEST(BoardJson, WritesWhatItRead) {
  const auto written = parse_json(R"({"format": 1, "name": "Garden", "size": 60, "columns": 12, "numbering": "rows",
      "ladders": [[4, 14]], "snakes": [[17, 7], [9, 1]], "portals": [[58, 23], [2, 3]],
      "cells": {"33": "skip_turn", "50": "bonus_roll"}})");
  EXPECT_EQ(to_json(board_from_json(written)), written);
}

TEST(BoardJson, AnyBoardSurvivesARoundTrip) {
  check_property(100, [] {
    const Board board = any_board(40);
    RC_ASSERT(board_from_json(to_json(board)) == board);
  });
}

TEST(BoardJson, TheClassicBoardIsThatOfTheTranscripts) {
  boost::json::value expected = read_cases("transcripts.jsonl").at(1).at("board");
  expected.as_object()["name"] = "Classic";
  EXPECT_EQ(board_from("\"classic\""), board_from_json(expected));
}

TEST(BoardJson, NamesWhatIsWrong) {
  EXPECT_REFUSED(board_from(R"({"snake": []})"), "unknown key \"snake\" in the board");
  EXPECT_REFUSED(board_from(R"({"format": 2})"), "the only format that this version reads, not 2");
  EXPECT_REFUSED(board_from(R"({"size": 4294967396})"), "10..10000, not 4294967396");
  EXPECT_REFUSED(board_from(R"({"numbering": "spiral"})"), "zigzag or rows, not the text \"spiral\"");
  EXPECT_REFUSED(board_from(R"({"snakes": {"17": 7}})"), "\"snakes\" in the board must be a list");
  EXPECT_REFUSED(board_from(R"({"ladders": [[1, 5], [2, 6, 7]]})"), "entry 2 of \"ladders\" must be a pair");
  EXPECT_REFUSED(board_from(R"({"ladders": [[1, 4294967301]]})"), "not 4294967301");
  EXPECT_REFUSED(board_from(R"({"cells": ["skip_turn"]})"), "must be an object like");
  EXPECT_REFUSED(board_from(R"({"cells": {"3x": "skip_turn"}})"), "\"3x\" in \"cells\"");
  EXPECT_REFUSED(board_from(R"({"cells": {"3": "skip_turn", "03": "bonus_roll"}})"), "cell 3 is given twice");
  EXPECT_REFUSED(board_from(R"({"cells": {"12": "trap"}})"), "cell 12: unknown special cell");
  EXPECT_REFUSED(board_from("7"), "must be a JSON object");
}

TEST(BoardJson, RefusesToDropACustomJump) {
  EXPECT_REFUSED(to_json(BoardBuilder().jump({"wind", 2, 9}).build()), "wind 2->9");
  EXPECT_REFUSED(to_json(BoardBuilder().jump({"ladder", 2, 9}, Arrival::stops).build()), "ladder 2->9");
}

}  // namespace
}  // namespace serpentine
