#include "cli/program.hpp"
#include "formats/cases.hpp"

namespace serpentine {
namespace {

using testing::HasSubstr;

class PowerUpCommands : public Program {
 protected:
  static std::vector<std::string> with_power(const std::string& command, std::vector<std::string> options) {
    options.insert(options.begin(), {command, "power", "--rules", "power"});
    return options;
  }
};

TEST_F(PowerUpCommands, AScriptedGameTakesItsChoicesInOrderAndThenSpendsNothing) {
  const Finished played = run(with_power("play", {"--rolls", "3,1,2,5,3", "--choices", "nudge_up,nudge_down,double"}));
  EXPECT_EQ(played.out,
            "Ann rolled 3, nudge up makes 4: 0 -> 14 (ladder 4->14)\n"
            "Ben rolled 1, nudge down makes 0: 0 -> 0 [stays]\n"
            "Ann rolled 2, double makes 4: 14 -> 18 [gains double]\n"
            "Ben rolled 5: 0 -> 5\n"
            "Ann rolled 3: 18 -> 42 (ladder 21->42)\n");
}

TEST_F(PowerUpCommands, BotsPlayASeededGameToItsEndTheSameWayTwice) {
  const auto arguments = with_power("play", {"--bots", "hard,easy", "--seed", "3"});
  const std::string game = run(arguments).out;
  EXPECT_THAT(game, testing::AllOf(HasSubstr("Bot 2 (easy) rolled"), HasSubstr(" makes "), HasSubstr("WINS")));
  EXPECT_EQ(run(arguments).out, game);
}

TEST_F(PowerUpCommands, APersonIsOfferedTheOptionsAndUndoTakesBackTheBotsReplyToo) {
  const Finished played = run(with_power("play", {"--players", "Ann", "--bots", "medium"}), "3\n9\n1\nu\nq\n");
  EXPECT_THAT(played.out, HasSubstr("  1  nudge up: to 14 (ladder 4->14)\n"));
  EXPECT_THAT(played.out, HasSubstr("Nothing moved: choose a number from 0 to 4."));
  EXPECT_THAT(played.out, HasSubstr("Ann on 14 with flip, double"));
  EXPECT_THAT(played.out, HasSubstr("Bot 1 (medium) rolled"));
  EXPECT_THAT(played.out, HasSubstr("Undone: Ann rolled 3, nudge up"));
}

TEST_F(PowerUpCommands, SimulateGivesEachSeatItsBot) {
  const Finished finished = run(with_power("simulate", {"--bots", "easy,medium,easy", "--games", "300", "--json"}));
  const auto chances = parse_json(finished.out).at("table").at("win_probability").as_array();
  ASSERT_EQ(chances.size(), 3);
  EXPECT_GT(chances[1].as_double(), 0.6);
}

TEST_F(PowerUpCommands, MistakesAreRefusedByName) {
  expect_refusal(with_power("play", {"--seed", "1", "--choices", "shield"}),
                 "none, nudge_up, nudge_down, flip or double");
  expect_refusal({"play", "--seed", "1", "--choices", "flip"}, "needs rules with power-ups");
  expect_refusal(with_power("play", {"--choices", "flip"}), "--choices needs --rolls or --seed");
  expect_refusal(with_power("play", {"--bots", "hard"}), "--bots needs --players");
  expect_refusal(with_power("simulate", {"--bots", "hard,expert"}), "\"expert\"; choose easy, medium or hard");
  expect_refusal(with_power("simulate", {"--bots", "hard", "--players", "2"}), "excludes");
  const Finished twice = run(with_power("play", {"--players", "Ann", "--rolls", "2,2", "--choices", "flip,flip"}));
  EXPECT_EQ(twice.status, 2);
  EXPECT_THAT(twice.err, HasSubstr("Ann cannot spend \"flip\" in turn 1"));
}

}  // namespace
}  // namespace serpentine
