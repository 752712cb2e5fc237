#include <serpentine/table/clocks.hpp>
#include <serpentine/table/turns.hpp>

#include "table_fixture.hpp"

namespace serpentine::table {
namespace {

class Choosing : public TableTest {
 protected:
  Choosing() { settings.rules.power_ups = true; }

  std::string pick(const Choice& item, const UserId& user) { return send(Choose{{user, state().turn(), "id"}, item}); }
  UserId other() const { return mover() == "ann" ? "ben" : "ann"; }

  const Moved& last_move() const {
    const auto is_move = [](const Event& event) { return std::holds_alternative<Moved>(event.what); };
    return std::get<Moved>(std::find_if(log.rbegin(), log.rend(), is_move)->what);
  }
};

TEST_F(Choosing, AThrowWaitsForItsChoiceAndCannotBeMadeAgain) {
  start();
  EXPECT_EQ(pick({}, mover()), "nothing_to_choose");
  ASSERT_EQ(roll(), "ok");
  EXPECT_EQ(state().turn(), 0);
  EXPECT_EQ(roll(), "must_choose");
  EXPECT_EQ(pick("flip", other()), "not_your_turn");
  EXPECT_EQ(pick("shield", mover()), "cannot_spend");
  EXPECT_EQ(send(Choose{{mover(), 1, "id"}, "flip"}), "stale_turn");
  ASSERT_EQ(pick("flip", mover()), "ok");
  EXPECT_EQ(last_move().turn.to, 6);
  EXPECT_EQ(state().thrown, std::nullopt);
}

TEST_F(Choosing, AChoiceHasAClockOfItsOwnThatSpendsNothingAndIsNoMiss) {
  start();
  const UserId slow = mover();
  let_pass(29s);
  roll();
  EXPECT_EQ(std::get<Thrown>(log.back().what).deadline, now + 30s);
  let_pass(29s);
  EXPECT_TRUE(state().thrown);
  let_pass(1s);
  EXPECT_EQ(last_move().by, Thrower::clock);
  EXPECT_EQ(last_move().turn.item, std::nullopt);
  EXPECT_EQ(seat_of(slow).misses, 0);
}

TEST_F(Choosing, AThrowByTheClockIsMovedAtOnceAndAPlayersOwnClearsTheMiss) {
  start();
  const UserId dozer = mover();
  let_pass(60s);
  EXPECT_EQ(state().turn(), 2);
  EXPECT_EQ(state().choices_offered, 0);
  EXPECT_EQ(seat_of(dozer).misses, 1);
  roll();
  EXPECT_EQ(seat_of(dozer).misses, 0);
}

TEST_F(Choosing, APauseKeepsTheThrowAndStopsItsClock) {
  start();
  roll();
  send(SetPaused{"ann", true});
  EXPECT_EQ(pick({}, mover()), "paused");
  let_pass(10min);
  send(SetPaused{"ann", false});
  EXPECT_EQ(turn_deadline(state()), now + 30s);
  EXPECT_EQ(pick("double", mover()), "ok");
}

TEST_F(Choosing, WhoeverLeavesMidChoiceMovesFirstSoNobodyInheritsTheThrow) {
  start({"ben", "cy"});
  const UserId leaver = mover();
  roll();
  ASSERT_EQ(send(Resign{leaver}), "ok");
  EXPECT_EQ(seat_of(leaver).control(), Control::forfeited);
  EXPECT_EQ(state().turn(), 1);
  EXPECT_EQ(state().thrown, std::nullopt);
  EXPECT_EQ(roll(), "ok");
}

TEST_F(Choosing, AnotherPlayersLeavingKeepsTheThrowUnlessItEndsTheGame) {
  start({"ben", "cy"});
  roll_until_turn_of("ann");
  roll();
  send(Resign{"ben"});
  EXPECT_TRUE(state().thrown);
  send(Resign{"cy"});
  EXPECT_EQ(state().status, Status::finished);
  EXPECT_EQ(state().thrown, std::nullopt);
}

TEST_F(Choosing, AStandInFinishesTheChoiceAsAMediumBot) {
  settings.board = BoardBuilder().size(1000).ladder(6, 500).build();
  start();
  roll();
  drop(mover());
  let_pass(pace.stand_in_delay);
  EXPECT_EQ(last_move().by, Thrower::stand_in);
  EXPECT_EQ(last_move().turn.item, "flip");
}

TEST_F(Choosing, ABotShowsItsThrowBeforeItChooses) {
  open();
  send(AddBot{"ann", BotLevel::easy});
  send(Start{"ann"});
  roll_until_turn_of("");
  const int turn = state().turn();
  let_pass(pace.bot_delay);
  EXPECT_EQ(std::get<Thrown>(log.back().what).deadline, std::nullopt);
  let_pass(pace.bot_delay);
  EXPECT_EQ(state().turn(), turn + 1);
}

TEST_F(Choosing, AHardBotWithoutItsValuesChoosesAsAMediumOne) {
  settings.board = BoardBuilder().size(11).ladder(6, 8).build();
  open();
  send(AddBot{"ann", BotLevel::hard});
  send(Start{"ann"});
  roll_until_turn_of("");
  let_pass(pace.bot_delay);
  const Forecaster forecaster(settings.board, settings.rules);
  EXPECT_EQ(bot_choice(state(), nullptr),
            medium_choice(settings.board, settings.rules, *state().game, *state().thrown));
  EXPECT_EQ(bot_choice(state(), &forecaster), hard_choice(forecaster, *state().game, *state().thrown));
  EXPECT_NE(bot_choice(state(), &forecaster), bot_choice(state(), nullptr));
}

TEST_F(Choosing, ChancesAreHiddenInARatedGameUntilItEnds) {
  settings.rated = true;
  open({"ben"});
  send(Start{"ann"});
  EXPECT_FALSE(state().shows_chances());
  send(Resign{"ben"});
  EXPECT_TRUE(state().shows_chances());
}

}  // namespace
}  // namespace serpentine::table
