#include <serpentine/formats/json.hpp>

#include "cli/program.hpp"

namespace serpentine {
namespace {

using AnalyzeCommand = Program;
using SimulateCommand = Program;

TEST_F(AnalyzeCommand, PrintsAReportForPeople) {
  const Finished analysed = run({"analyze", "milton-bradley", "--rules", "basic", "--players", "2"});
  EXPECT_EQ(analysed.status, 0);
  EXPECT_THAT(analysed.out, testing::ContainsRegex("Mean turns +39.23"));
  EXPECT_THAT(analysed.out, testing::ContainsRegex("Player 2 wins +49\\.[0-9]+%"));
  EXPECT_THAT(analysed.out, testing::ContainsRegex("ladder 80->100 +0\\.[0-9]+ +-"));
}

TEST_F(AnalyzeCommand, PrintsJson) {
  const auto analysis = parse_json(run({"analyze", "milton-bradley", "--rules", "basic", "--json"}).out);
  EXPECT_EQ(analysis.at("solo").at("percentiles").at("50"), 32);
  EXPECT_EQ(analysis.at("table").at("win_probability").as_array().size(), 4);
}

TEST_F(AnalyzeCommand, ValuesEveryJumpOfALargeBoardOnlyWhenAsked) {
  std::string jumps;
  for (int foot = 2; foot < 1090; foot += 2) {
    jumps += std::to_string(foot) + " -> " + std::to_string(foot + 9) + "\n";
  }
  const std::string board = write_file("large.txt", jumps);
  std::vector<std::string> arguments{"analyze", board, "--rules", "basic", "--players", "1", "--json"};
  EXPECT_THAT(run(arguments).out, testing::HasSubstr("\"turns_added\":null"));
  arguments.emplace_back("--every-jump");
  const Finished whole = run(arguments);
  EXPECT_EQ(whole.status, 0);
  EXPECT_THAT(whole.out, testing::Not(testing::HasSubstr("\"turns_added\":null")));
}

TEST_F(AnalyzeCommand, RefusesBadNumbers) {
  expect_refusal({"analyze", "--players", "two"}, "--players");
  expect_refusal({"analyze", "--players", "0"}, "1 to 64 players");
}

TEST_F(SimulateCommand, PrintsTheSameOnAnyNumberOfThreads) {
  const auto on_threads = [&](const std::string& threads) {
    return run({"simulate", "little", "--games", "2000", "--seed", "5", "--threads", threads, "--json"}).out;
  };
  const std::string alone = on_threads("1");
  EXPECT_EQ(parse_json(alone).at("games"), 2000);
  EXPECT_EQ(on_threads("3"), alone);
}

TEST_F(SimulateCommand, PrintsIntervalsForPeople) {
  EXPECT_THAT(run({"simulate", "--games", "100"}).out, testing::HasSubstr("100 simulated games, 95% confidence"));
}

TEST_F(SimulateCommand, RefusesBadNumbersAndEndlessGames) {
  expect_refusal({"simulate", "--games", "0"}, "number of games");
  expect_refusal({"simulate", "--seed", "-1"}, "--seed");
  expect_refusal({"simulate", "--max-turns", "5"}, "still going after 5 turns");
}

}  // namespace
}  // namespace serpentine
