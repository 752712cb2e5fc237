#include <serpentine/formats/json.hpp>

#include "cli/program.hpp"

namespace serpentine {
namespace {

using BoardFiles = Program;
using GenerateCommand = Program;

TEST_F(BoardFiles, NotesGoToStandardErrorAndLeaveTheResultClean) {
  const Finished checked = run({"check", "-", "--json"}, "My board\r\nstart;end\r\n4;14\r\n");
  EXPECT_EQ(parse_json(checked.out).at("ladders"), parse_json("[[4, 14]]"));
  EXPECT_THAT(checked.err, testing::HasSubstr("standard input: Skipped line 1 as a title"));
  expect_refusal({"play", write_file("typo.csv", "4,14\n9,3l\n"), "--seed", "1"}, "typo.csv: line 2: ");
}

TEST_F(BoardFiles, RenderWritesEachFormat) {
  EXPECT_THAT(run({"render", "little"}).out, testing::StartsWith("<svg xmlns="));
  const std::string csv = run({"render", "little", "--format", "csv"}).out;
  EXPECT_EQ(run({"render", "-", "--json"}, csv).out, run({"check", "little", "--json"}).out);
  expect_refusal({"render", "--format", "png"}, "png");
}

TEST_F(GenerateCommand, PrintsJustAStrictBoard) {
  const std::string board = run({"generate", "--size", "64", "--snakes", "5", "--seed", "3", "--json"}).out;
  EXPECT_EQ(parse_json(board).at("snakes").as_array().size(), 5U);
  EXPECT_EQ(run({"check", "-", "--strict", "--json"}, board).out, board);
}

TEST_F(GenerateCommand, TellsPeopleTheLengthAndTheSeed) {
  EXPECT_THAT(run({"generate", "--difficulty", "easy", "--seed", "7"}).out,
              testing::AllOf(testing::HasSubstr("wanted 50.0 to 80.0"), testing::HasSubstr("--seed 7")));
}

TEST_F(GenerateCommand, RefusesBadOptions) {
  expect_refusal({"generate", "--difficulty", "evil"}, "choose easy, medium or hard");
  expect_refusal({"generate", "--target-turns", "soon"}, "--target-turns must be a number");
  expect_refusal({"generate", "--seed", "-1"}, "--seed");
}

}  // namespace
}  // namespace serpentine
