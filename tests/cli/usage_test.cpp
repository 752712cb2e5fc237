#include "cli/program.hpp"

namespace serpentine {
namespace {

using Usage = Program;

TEST_F(Usage, EachCommandsHelpHasExamples) {
  for (const std::string command : {"play", "check", "verify"}) {
    const Finished help = run({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, testing::HasSubstr("Examples:\n  serpentine " + command));
  }
}

TEST_F(Usage, PrintsItsVersion) {
  EXPECT_THAT(run({"--version"}).out, testing::MatchesRegex("serpentine [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Usage, RefusesWhatItDoesNotKnow) {
  expect_refusal({}, "Subcommands:");
  expect_refusal({"dance"}, "dance");
  expect_refusal({"check", "--\x1b[2J"}, "Try 'serpentine check --help'");
  expect_refusal({"verify"}, "RECORD is required");
  expect_refusal({"serve", "--redsi", "redis://:hunter2@cache"}, "redis://...@cache");
}

}  // namespace
}  // namespace serpentine
