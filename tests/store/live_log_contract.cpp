#include <serpentine/async/task_group.hpp>

#include "harness.hpp"

namespace serpentine::store {
namespace {

TEST_P(Contract, ALogIsReadBackInAnyPart) {
  create("a");
  ASSERT_TRUE(run(log().append({"a", epoch(), 1, {"two", "три 🐍", "four"}})));
  const Slice all = run(log().read("a", 0, kAllEvents));
  EXPECT_THAT(all.events, ElementsAre("one", "two", "три 🐍", "four"));
  EXPECT_EQ(all.secret, "secret");
  const Slice part = run(log().read("a", 1, 1));
  EXPECT_THAT(part.events, ElementsAre("two"));
  EXPECT_EQ(part.version, 4);
  EXPECT_THAT(run(log().read("a", 9, kAllEvents)).events, IsEmpty());
  EXPECT_THAT(run(log().heads({"a", "missing"})).versions, ElementsAre(4, 0));
  EXPECT_EQ(run(log().read("missing", 0, kAllEvents)).version, 0);
}

TEST_P(Contract, ReplacingTheFirstEventLeavesTheRestAndMakesNoLog) {
  create("a");
  ASSERT_TRUE(run(log().append({"a", epoch(), 1, {"two"}})));
  run(log().replace_first("a", "uno"));
  run(log().replace_first("missing", "uno"));
  EXPECT_THAT(run(log().read("a", 0, kAllEvents)).events, ElementsAre("uno", "two"));
  EXPECT_THAT(run(log().heads({"a", "missing"})).versions, ElementsAre(2, 0));
}

TEST_P(Contract, AnAppendToAnotherVersionOrEpochChangesNothing) {
  create("a", {"CODE", {"ann"}});
  const Time now = loop.now();
  EXPECT_FALSE(run(log().append({"a", epoch(), 0, {"x"}, now, Listing{}, true})));
  EXPECT_FALSE(run(log().append({"a", epoch(), 2, {"x"}, now, Listing{}, true})));
  EXPECT_FALSE(run(log().append({"a", "older", 1, {"x"}, now, Listing{}, true})));
  EXPECT_FALSE(run(log().append({"missing", epoch(), 0, {"x"}, now})));
  EXPECT_THAT(run(log().heads({"a", "missing"})).versions, ElementsAre(1, 0));
  EXPECT_EQ(run(log().find_code("CODE")), "a");
  EXPECT_THAT(run(log().claim_due(now, 9)).ids, IsEmpty());
  EXPECT_THAT(run(log().claim_closed(now, 9)), IsEmpty());
}

Task<> count_if_appended(LiveLog& log, Append append, int& wins) {
  wins += co_await log.append(std::move(append)) ? 1 : 0;
}

TEST_P(Contract, OfRacingAppendsExactlyOneWins) {
  create("a");
  const Epoch current = epoch();
  int wins = 0;
  TaskGroup racers;
  for (int racer = 0; racer < 20; ++racer) {
    racers.spawn(count_if_appended(log(), {"a", current, 1, {std::to_string(racer)}}, wins));
  }
  run(racers.join());
  EXPECT_EQ(wins, 1);
  EXPECT_EQ(run(log().read("a", 0, kAllEvents)).version, 2);
}

TEST_P(Contract, AnIdAndACodeAreTakenOnce) {
  EXPECT_EQ(create("a", {"CODE"}), Creation::created);
  EXPECT_EQ(create("a", {"OTHER"}), Creation::exists);
  EXPECT_EQ(create("b", {"CODE"}), Creation::code_taken);
  EXPECT_EQ(run(log().find_code("OTHER")), std::nullopt);
  run(log().append({"a", epoch(), 1, {"two"}, std::nullopt, Listing{}}));
  EXPECT_EQ(create("b", {"CODE"}), Creation::created);
}

TEST_P(Contract, MembersFindTheirLogs) {
  create("a", {"", {"ann", "ben"}});
  create("b", {"", {"ann"}});
  run(log().append({"a", epoch(), 1, {"two"}, std::nullopt, Listing{"", {"ann", "cat"}}}));
  run(log().append({"a", epoch(), 2, {"three"}}));
  EXPECT_THAT(run(log().logs_of("ann")), UnorderedElementsAre("a", "b"));
  EXPECT_THAT(run(log().logs_of("ben")), IsEmpty());
  EXPECT_THAT(run(log().logs_of("cat")), ElementsAre("a"));
}

TEST_P(Contract, ADeadlineIsClaimedWhenDueAndAgainIfNothingComesOfIt) {
  const Time due = loop.now();
  create("late", {}, due + 1ms);
  create("a", {}, due);
  EXPECT_THAT(run(log().claim_due(due - 1ms, 9)).ids, IsEmpty());
  EXPECT_THAT(run(log().claim_due(due + 1ms, 0)).ids, IsEmpty());
  EXPECT_THAT(run(log().claim_due(due + 1ms, 1)).ids, ElementsAre("a"));
  EXPECT_THAT(run(log().claim_due(due + 1ms, 9)).ids, ElementsAre("late"));
  EXPECT_THAT(run(log().claim_due(due + 2ms, 9)).ids, IsEmpty());
  ASSERT_TRUE(run(log().append({"late", epoch(), 1, {}, due + 1h})));
  EXPECT_THAT(run(log().claim_due(due + 1ms + kDeadlineClaim, 9)).ids, ElementsAre("a"));
}

TEST_P(Contract, AGapInAskingIsAnOutage) {
  const Time start = loop.now();
  EXPECT_EQ(run(log().claim_due(start, 9)).serving_since, start);
  EXPECT_EQ(run(log().claim_due(start + kOutageGap, 9)).serving_since, start);
  EXPECT_EQ(run(log().claim_due(start + 1min, 9)).serving_since, start + 1min);
}

TEST_P(Contract, AClosedLogIsOfferedUntilItIsForgotten) {
  create("a");
  create("open");
  run(log().append({"a", epoch(), 1, {"end"}, std::nullopt, Listing{}, true}));
  std::vector<ClosedLog> claimed = run(log().claim_closed(loop.now(), 9));
  ASSERT_EQ(claimed.size(), 1);
  EXPECT_EQ(claimed[0].id, "a");
  EXPECT_THAT(run(log().claim_closed(loop.now(), 9)), IsEmpty());

  restart();  // The claimant has died.
  ASSERT_TRUE(eventually([&] { return !(claimed = run(log().claim_closed(loop.now(), 9))).empty(); }));
  EXPECT_EQ(run(log().read("a", 0, kAllEvents)).version, 2);
  run(log().forget(claimed));
  run(log().forget(claimed));
  restart();
  EXPECT_THAT(run(log().heads({"a", "open"})).versions, ElementsAre(0, 1));
}

TEST_P(Contract, EverythingSurvivesARestart) {
  const Time due = loop.now();
  create("a", {"CODE", {"ann"}}, due);
  create("b");
  run(log().append({"a", epoch(), 1, {"two"}, due, Listing{"CODE", {"ben"}}}));
  const std::string key = node().installation_key();
  restart();
  EXPECT_THAT(run(log().read("a", 0, kAllEvents)).events, ElementsAre("one", "two"));
  EXPECT_EQ(run(log().find_code("CODE")), "a");
  EXPECT_THAT(run(log().logs_of("ben")), ElementsAre("a"));
  EXPECT_THAT(run(log().claim_due(due, 9)).ids, testing::Contains("a"));
  EXPECT_EQ(node().installation_key(), key);
}

}  // namespace
}  // namespace serpentine::store
