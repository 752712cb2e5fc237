#include <serpentine/formats/json.hpp>

#include "cli/program.hpp"

namespace serpentine {
namespace {

using CheckCommand = Program;

TEST_F(CheckCommand, SumsUpAGoodBoard) {
  const Finished checked = run({"check", "-"}, R"({"name": "Garden", "ladders": [[4, 14]], "portals": [[23, 58]]})");
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.out, testing::StartsWith("Garden: 100 cells, 1 ladder, 0 snakes, 1 portal.\n"));
}

TEST_F(CheckCommand, ReadsItsOwnJson) {
  const std::string written = run({"check", "milton-bradley", "--json"}).out;
  EXPECT_EQ(parse_json(written).at("snakes").at(1), parse_json("[47, 26]"));
  EXPECT_EQ(run({"check", write_file("board.json", written), "--json"}).out, written);
}

TEST_F(CheckCommand, ReadsFilesAsWindowsSavesThem) {
  const std::string text = "{\r\n\"size\": 30\r\n}\r\n";
  std::string utf16 = "\xFF\xFE";
  for (const char character : text) {
    utf16 += {character, '\0'};
  }
  EXPECT_THAT(run({"check", "-"}, utf16).out, testing::StartsWith("30 cells"));
  EXPECT_THAT(run({"check", "-"}, "\xEF\xBB\xBF" + text).out, testing::StartsWith("30 cells"));
}

TEST_F(CheckCommand, IsStrictOnlyWhenAsked) {
  EXPECT_EQ(run({"check", "classic", "--strict"}).status, 0);
  expect_refusal({"check", "milton-bradley", "--strict"}, "ladder 1->38");
}

TEST_F(CheckCommand, ChecksTheBoardUnderRulesGivenInAnyWay) {
  const std::string rules = R"({"dice": {"faces": 4}, "six_to_start": true})";
  expect_refusal({"check", "--rules", rules}, "never finish");
  expect_refusal({"check", "--rules", write_file("rules.json", rules)}, "never finish");
  expect_refusal({"check", "--rules", "{bump: true}"}, "--rules: bad JSON at line 1, column 2");
  expect_refusal({"check", "--rules", "basik"}, "choose classic, basic or power");
}

TEST_F(CheckCommand, NamesTheFileAndTheCause) {
  expect_refusal({"check", write_file("up.json", R"({"snakes": [[5, 9]]})")}, "up.json: snake 5->9 does not go down");
  expect_refusal({"check", "missing\x1b.json"}, "missing\\x1b.json: No such file");
  expect_refusal({"check", "/"}, "Is a directory");
  expect_refusal({"check", "clasic"}, "choose classic, milton-bradley, little or power");
  expect_refusal({"check", "-"}, "standard input: the board's name", R"({"name": "\u001b[2J"})");
}

TEST_F(CheckCommand, StopsReadingAtTheSizeLimit) {
  expect_refusal({"check", "/dev/zero"}, "larger than the limit of 4 MiB");
}

}  // namespace
}  // namespace serpentine
