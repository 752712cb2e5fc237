#include <serpentine/store/inbox.hpp>

#include "harness.hpp"

namespace serpentine::store {
namespace {

NewLog public_game(const LogId& id) {
  return {id, "secret", {"one"}, {.members = {as_public_player("ann"), as_public_player("ben")}}};
}

TEST_P(Contract, AUserHasOneEntryAndOnlyThatOneCanBeTakenOut) {
  Queue& queue = node().queue();
  const Time now = loop.now();
  ASSERT_TRUE(run(queue.enter({"ann", "first", now, "a"}, now)));
  ASSERT_TRUE(run(queue.enter({"ann", "second", now, "b"}, now)));
  run(queue.leave("ann", "first"));
  run(queue.amend("first", {"ann", "third", now, "c"}));
  run(queue.set_check("ann", now + 5s));
  run(queue.set_check("nobody", now));
  EXPECT_THAT(run(queue.all()), ElementsAre(testing::FieldsAre("ann", "second", now + 5s, "b")));
  run(queue.amend("second", {"ann", "third", now, "c"}));
  run(queue.leave("ann", "third"));
  EXPECT_FALSE(run(queue.find("ann")));
}

TEST_P(Contract, SeatingTakesAllTheEntriesAndMakesTheLogOrDoesNeither) {
  Queue& queue = node().queue();
  const Time now = loop.now();
  const QueueEntry ann{"ann", "1", now, "a"};
  const QueueEntry ben{"ben", "2", now, "b"};
  run(queue.enter(ann, now));
  EXPECT_FALSE(run(queue.seat({ann, ben}, public_game("early"))));
  run(queue.enter(ben, now));
  EXPECT_TRUE(run(queue.seat({ann, ben}, public_game("game"))));
  EXPECT_FALSE(run(queue.seat({ann, ben}, public_game("twin")))) << "as a node that had stalled would try";
  EXPECT_THAT(run(log().heads({"early", "game", "twin"})).versions, ElementsAre(0, 1, 0));
  EXPECT_THAT(run(queue.all()), IsEmpty());

  EXPECT_FALSE(run(queue.enter(ann, now)));
  ASSERT_TRUE(run(log().append({"game", epoch(), 1, {"two"}, std::nullopt, Listing{}})));
  EXPECT_TRUE(run(queue.enter(ann, now)));
}

TEST_P(Contract, AReservationKeepsTicketsOutUntilItLapses) {
  Queue& queue = node().queue();
  const Time now = loop.now();
  run(queue.enter({"ann", "ticket", now, "a"}, now));
  ASSERT_TRUE(run(queue.enter({"ann", "reservation", now + 5s}, now)));
  run(queue.set_check("ann", now));
  EXPECT_FALSE(run(queue.enter({"ann", "another reservation", now + 5s}, now)));
  EXPECT_FALSE(run(queue.enter({"ann", "again", now, "a"}, now + 4s)));
  EXPECT_TRUE(run(queue.enter({"ann", "again", now, "a"}, now + 5s)));
}

TEST_P(Contract, AConversationKeepsItsLatestLinesAndCanLoseAnAuthors) {
  ChatLog& chat = node().chat_log();
  const Time now = loop.now();
  for (int line = 0; line < 52; ++line) {
    run(chat.add("room", {line % 2 == 0 ? "ann" : "ben", std::to_string(line)}, now, 1h));
  }
  const std::vector<ChatLine> kept = run(chat.recent("room", now));
  ASSERT_EQ(kept.size(), ChatLog::kLinesKept);
  EXPECT_EQ(kept.front(), (ChatLine{"ann", "2"}));
  EXPECT_THAT(run(chat.conversations_of("ann", now)), ElementsAre("room"));

  run(chat.erase("room", "ann"));
  EXPECT_THAT(run(chat.recent("room", now)),
              testing::AllOf(testing::SizeIs(25), testing::Each(testing::Field(&ChatLine::author, "ben"))));
  EXPECT_THAT(run(chat.conversations_of("ann", now)), IsEmpty());
}

TEST_P(Contract, AConversationIsForgottenWhenItsLifeIsOver) {
  ChatLog& chat = node().chat_log();
  run(chat.add("room", {"ann", "hello"}, loop.now(), 50ms));
  EXPECT_TRUE(eventually([&] { return run(chat.recent("room", loop.now())).empty(); }));
}

TEST_P(Contract, AnInboxKeepsEachSendersLatestUntilItsOwnLifeIsOver) {
  ChatLog& chat = node().chat_log();
  const Time now = loop.now();
  const inbox::Item anns{"ann", now + 1min, "second"};
  const inbox::Item bens{"ben", now + 30min, "third"};
  for (const inbox::Item& item : {inbox::Item{"ann", now, "first"}, anns, bens}) {
    run(inbox::put(chat, inbox::Kind::invitation, "cat", item));
  }
  EXPECT_THAT(run(inbox::read(chat, inbox::Kind::invitation, "cat", now + 1h)), ElementsAre(bens, anns));
  EXPECT_THAT(run(inbox::read(chat, inbox::Kind::invitation, "cat", now + 61min)), ElementsAre(bens));
  EXPECT_THAT(run(inbox::read(chat, inbox::Kind::message, "cat", now + 61min)), IsEmpty());
}

}  // namespace
}  // namespace serpentine::store
