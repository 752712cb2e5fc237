#include <boost/json/serialize.hpp>

#include "cli/program.hpp"
#include "formats/cases.hpp"

namespace serpentine {
namespace {

using boost::json::serialize;
using testing::HasSubstr;
using PlayCommand = Program;

// Each element of a JSON list, strings without their quotes, followed by `separator`.
std::string each_then(const boost::json::value& list, char separator) {
  std::string text;
  for (const auto& element : list.as_array()) {
    text += (element.is_string() ? std::string(element.get_string()) : serialize(element)) + separator;
  }
  return text;
}

std::string with_commas(const boost::json::value& list) {
  const std::string text = each_then(list, ',');
  return text.substr(0, text.size() - 1);
}

TEST_F(PlayCommand, PrintsTheWorkedTranscriptsExactly) {
  for (const auto& worked : read_cases("transcripts.jsonl")) {
    const Finished played = run({"play", "-", "--rules", std::string(worked.at("rules").as_string()), "--players",
                                 with_commas(worked.at("players")), "--rolls", with_commas(worked.at("rolls"))},
                                serialize(worked.at("board")));
    EXPECT_EQ(played.status, 0);
    EXPECT_EQ(played.out, each_then(worked.at("lines"), '\n'));
    EXPECT_EQ(played.err, "");
  }
}

TEST_F(PlayCommand, PrintsTheWorkedGamesAsJson) {
  for (const auto& worked : read_cases("games.jsonl")) {
    const std::string players = std::string("A,B,C,D,E,F").substr(0, 2 * worked.at("players").as_int64() - 1);
    const Finished played = run({"play", "-", "--json", "--rules", serialize(worked.at("rules")), "--players", players,
                                 "--rolls", with_commas(worked.at("rolls"))},
                                serialize(worked.at("board")));
    EXPECT_EQ(played.out, each_then(worked.at("turns"), '\n'));
  }
}

TEST_F(PlayCommand, StopsWhenTheRollsRunOutAndSaysWhatWasLeft) {
  const Finished played = run({"play", "--rules", R"({"dice": {"count": 2}})", "--rolls", "1, 2,3"});
  EXPECT_EQ(played.status, 0);
  EXPECT_EQ(played.out, "Ann rolled 1+2: 0 -> 3\n");
  EXPECT_THAT(played.err, HasSubstr("1 roll left unused"));
}

TEST_F(PlayCommand, ASeedGivesOneWholeGame) {
  const std::string game = run({"play", "--seed", "7"}).out;
  EXPECT_THAT(game, testing::EndsWith("[WINS]\n"));
  EXPECT_EQ(run({"play", "--seed", "7"}).out, game);
  EXPECT_NE(run({"play", "--seed", "8"}).out, game);
}

TEST_F(PlayCommand, ASeededGameIsBounded) {
  const Finished played = run({"play", "--seed", "7", "--max-turns", "3"});
  EXPECT_EQ(std::ranges::count(played.out, '\n'), 3);
  EXPECT_THAT(played.err, HasSubstr("Stopped after 3 turns"));
}

TEST_F(PlayCommand, RefusesBadOptionsBeforeAnyTurn) {
  expect_refusal({"play", "--rolls", "1,2,7"}, "roll 3: a die with 6 faces cannot show 7");
  expect_refusal({"play", "--rolls", "1,,2"}, "roll 2: \"\" is not a face");
  expect_refusal({"play", "--rolls", ""}, "is not a face");
  expect_refusal({"play", "--seed", "-1"}, "--seed must be a whole number");
  expect_refusal({"play", "--seed", "1", "--rolls", "1"}, "excludes");
  expect_refusal({"play", "--seed", "1", "--players", "Ann,\x1b[2J"}, "name 2");
  expect_refusal({"play", "--seed", "1", "--players", "Ann, Ann"}, "\"Ann\" twice");
  expect_refusal({"play", "--seed", "1", "--players", std::string(26, ',')}, "at most 26 names");
  expect_refusal({"play", "--json"}, "needs --rolls or --seed");
  expect_refusal({"play", "-"}, "standard input cannot give both");
}

TEST_F(PlayCommand, DrawsTheBoardWithItsJumpsAndTokens) {
  const std::string board = write_file("board.json", R"({"size": 10, "columns": 4, "snakes": [[7, 2]]})");
  EXPECT_THAT(run({"play", board, "--players", "Zoë,Max"}, "3\n3\n").out,
              HasSubstr("»   9     10★                 \n"
                        "    8      7↓2    6      5    «\n"
                        "»   1      2      3ZM    4    \n"));
}

TEST_F(PlayCommand, UndoesAWinAndCarriesOn) {
  const Finished played = run({"play", write_file("board.json", R"({"size": 10})")}, "6\n4\nu\n1\nq\n");
  EXPECT_EQ(played.status, 0);
  EXPECT_THAT(played.out, HasSubstr("Ann wins!"));
  EXPECT_THAT(played.out, HasSubstr("Undone: Ann rolled 4: 6 -> 10 [WINS]"));
  EXPECT_THAT(played.out, HasSubstr("Ann rolled 1: 6 -> 7"));
}

TEST_F(PlayCommand, AnswersATypingSlipAndMovesNothing) {
  const std::string out = run({"play"}, "u\n9\n1 2\n\x1b[A\n").out;
  EXPECT_THAT(out, HasSubstr("no turn to undo"));
  EXPECT_THAT(out, HasSubstr("cannot show 9"));
  EXPECT_THAT(out, HasSubstr("this throw takes 1 face"));
  EXPECT_THAT(out, HasSubstr(R"("\x1b[A" is neither a command nor a face)"));
  EXPECT_THAT(out, testing::Not(testing::AnyOf(HasSubstr("rolled"), HasSubstr("\x1b"))));
}

TEST_F(PlayCommand, ShowsAScreenfulOfAHugeBoard) {
  const std::string out = run({"play", write_file("board.json", R"({"size": 10000})")}, "\n").out;
  EXPECT_THAT(out, HasSubstr("Ann rolled"));
  EXPECT_LT(out.size(), 2U * 40 * 90);
}

}  // namespace
}  // namespace serpentine
