#include <serpentine/formats/board_json.hpp>
#include <serpentine/formats/object_reader.hpp>
#include <serpentine/formats/rules_json.hpp>
#include <serpentine/formats/turn_json.hpp>
#include <serpentine/formats/turn_text.hpp>
#include <serpentine/rules/board_builder.hpp>

#include "formats/cases.hpp"
#include "rules/play_faces.hpp"
#include "rules/refusal.hpp"

namespace serpentine {
namespace {

std::string last_line(const BoardBuilder& board, const RuleSet& rules, const std::vector<int>& faces) {
  Game game(board.build(), rules, 3);
  const TurnResult turn = play_faces(game, faces);
  game.undo();
  return turn_line(game.board(), rules, {"Ann", "Ben", "Cy"}, game.state().positions(), turn);
}

TEST(TurnJson, EveryWorkedGameGivesItsTurns) {
  for (const auto& worked : read_cases("games.jsonl")) {
    Game game(board_from_json(worked.at("board")), rules_from_json(worked.at("rules")),
              read_int(worked.at("players"), "players"));
    ScriptedDice dice(read_ints(worked.at("rolls"), "rolls"));
    for (const auto& expected : worked.at("turns").as_array()) {
      const TurnResult& turn = game.play(dice);
      ASSERT_EQ(to_json(turn), expected) << worked.at("rules");
      ASSERT_EQ(turn_from_json(expected), turn);
    }
    EXPECT_TRUE(game.state().over());
  }
}

TEST(TurnJson, NeedsEveryKeyAndToleratesMore) {
  const boost::json::object whole = to_json(TurnResult{});
  for (const auto& member : whole) {
    boost::json::object partial = whole;
    partial.erase(member.key());
    EXPECT_REFUSED(turn_from_json(partial), std::string(member.key()) + "\" is missing");
  }
  boost::json::object extended = whole;
  extended["request_id"] = "r1";
  EXPECT_EQ(turn_from_json(extended), TurnResult{});
}

TEST(TurnLine, ShowsChainsAndSpecialCells) {
  const auto board = BoardBuilder()
                         .ladder(2, 9)
                         .portal(9, 20)
                         .special_cell(3, built_in_effect("bonus_roll"))
                         .special_cell(6, built_in_effect("skip_turn"));
  EXPECT_EQ(last_line(board, {}, {2}), "Ann rolled 2: 0 -> 20 (ladder 2->9, portal 9->20)");
  EXPECT_EQ(last_line(board, {}, {3}), "Ann rolled 3: 0 -> 3 [bonus roll]");
  EXPECT_EQ(last_line(board, {}, {6}), "Ann rolled 6: 0 -> 6 [skips next turn]");
}

TEST(TurnLine, ShowsHouseRules) {
  const auto board = BoardBuilder().size(10);
  EXPECT_EQ(last_line(board, {.six_to_start = true}, {2}), "Ann rolled 2: 0 -> 0 [needs a six, stays]");
  EXPECT_EQ(last_line(board, {.bump = true}, {2, 2}), "Ben rolled 2: 0 -> 2 [bumps Ann]");
  EXPECT_EQ(last_line(board, {.finish = Finish::bounce}, {6, 5}), "Ann rolled 5: 6 -> 9 [bounces back to 9]");
  EXPECT_EQ(last_line(board, {.rank_all = true}, {6, 4, 6, 4}), "Ben rolled 4: 6 -> 10 [FINISHES]");
  EXPECT_EQ(last_line(board, {.dice = {.count = 2}, .extra_turn = ExtraTurn::doubles, .max_streak = 2}, {1, 1, 2, 2}),
            "Ann rolled 2+2: 2 -> 0 [second double, back to 0]");
}

}  // namespace
}  // namespace serpentine
