#include <serpentine/async/task_group.hpp>
#include <serpentine/async/unavailable.hpp>

#include "harness.hpp"
#include "recording_listener.hpp"

namespace serpentine::store {
namespace {

// What only several nodes on Redis and PostgreSQL can meet.
class Cluster : public StoreTest {
 protected:
  void SetUp() override { open_empty(true); }

  // The tests share one Redis, which a failed one may have left full or demoted.
  void TearDown() override {
    if (HasFailure()) {
      redis({"CONFIG", "SET", "maxmemory", "0"});
      redis({"REPLICAOF", "NO", "ONE"});
    }
    StoreTest::TearDown();
  }

  bool append_to(const LogId& id) {
    const Heads heads = run(log().heads({id}));
    return run(log().append({id, heads.epoch, heads.versions[0], {"next"}}));
  }
};

TEST_F(Cluster, OtherNodesHearOfAnAppend) {
  Backend& other = add_node();
  const RecordingListener listener(other.notifications());
  create("a");
  run(other.notifications().subscribe("a"));
  run(log().append({"a", epoch(), 1, {"two", "three"}}));
  ASSERT_TRUE(eventually([&] { return !listener.appends.empty(); }));
  EXPECT_EQ(listener.appends[0].after, 1);
  EXPECT_EQ(listener.appends[0].epoch, epoch());
  EXPECT_THAT(listener.appends[0].events, ElementsAre("two", "three"));
}

TEST_F(Cluster, SubscriptionsComeBackAfterBeingCut) {
  Backend& other = add_node();
  const RecordingListener listener(other.notifications());
  create("a");
  run(other.notifications().subscribe("a"));
  ASSERT_EQ(redis({"CLIENT", "KILL", "TYPE", "pubsub"}).number, 1);
  EXPECT_TRUE(eventually([&] { return append_to("a") && !listener.appends.empty(); }));
}

TEST_F(Cluster, AFlushedScriptCacheCostsNoAppend) {
  create("a");
  redis({"SCRIPT", "FLUSH"});
  EXPECT_TRUE(append_to("a"));
}

TEST_F(Cluster, AFullRedisRefusesAppendsWholeAndStillLetsTheArchiveMakeRoom) {
  create("a");
  create("ended");
  run(log().append({"ended", epoch(), 1, {"end"}, std::nullopt, Listing{}, true}));
  redis({"CONFIG", "SET", "maxmemory", "1"});
  EXPECT_THROW(append_to("a"), Unavailable);
  run(log().forget(run(log().claim_closed(loop.now(), 9))));
  EXPECT_THAT(run(log().heads({"a", "ended"})).versions, ElementsAre(1, 0));
  EXPECT_EQ(run(node().rate_limiter().take("k", {1, 1h}, loop.now())), 0ms);
  redis({"CONFIG", "SET", "maxmemory", "0"});
  EXPECT_TRUE(append_to("a"));
}

TEST_F(Cluster, ADemotedPrimaryIsRefusedAndItsPromotionBeginsAnEpoch) {
  create("a");
  const Epoch before = epoch();
  // A replica of itself, which can never sync.
  redis({"REPLICAOF", "127.0.0.1", redis({"CONFIG", "GET", "port"}).texts().at(1)});
  EXPECT_THROW(run(log().append({"a", before, 1, {"two"}})), Unavailable);
  redis({"REPLICAOF", "NO", "ONE"});
  ASSERT_TRUE(eventually([&] { return epoch() != before; }));
  EXPECT_FALSE(run(log().append({"a", before, 1, {"two"}})));
  EXPECT_TRUE(append_to("a"));
}

TEST_F(Cluster, AReconnectKeepsTheEpochAndAFlushDoesNot) {
  const Epoch before = epoch();
  redis({"CLIENT", "KILL", "TYPE", "normal"});
  EXPECT_TRUE(eventually([&] { return epoch() == before; }));
  redis({"FLUSHALL"});
  EXPECT_TRUE(eventually([&] { return epoch() != before; }));
}

TEST_F(Cluster, NoKeyOfALogExpiresBeforeItIsArchived) {
  create("a", {"CODE", {"ann"}}, loop.now());
  run(log().append({"a", epoch(), 1, {"end"}, std::nullopt, Listing{}, true}));
  const std::vector<ClosedLog> claimed = run(log().claim_closed(loop.now(), 9));
  for (const std::string& key : redis({"KEYS", "*"}).texts()) {
    EXPECT_TRUE(key == "sp:serving" || redis({"TTL", key}).number == -1) << key;
  }
  run(log().forget(claimed));
  EXPECT_GT(redis({"TTL", "sp:log:a"}).number, 0);
  EXPECT_EQ(redis({"XLEN", "sp:closed"}).number, 0);
  EXPECT_EQ(create("a"), Creation::exists) << "a stalled node must not make a twin";
}

TEST_F(Cluster, PresenceIsSharedAndSurvivesALostConnection) {
  Backend& other = add_node();
  other.presence().enter("a", "ann");
  other.presence().enter("a", "ben");
  ASSERT_TRUE(eventually([&] { return run(node().presence().connected("a")).size() == 2; }));
  redis({"CLIENT", "KILL", "TYPE", "normal"});
  other.presence().leave("a", "ben");
  EXPECT_TRUE(eventually([&] { return run(node().presence().connected("a")) == std::vector<UserId>{"ann"}; }));
}

TEST_F(Cluster, AGameIsWokenWhenANodeGoesWithItsPlayers) {
  create("a", {}, loop.now() + 24h);
  const auto leaving = make_node();
  run(leaving->open());
  leaving->presence().enter("a", "ann");
  run(leaving->close());
  EXPECT_TRUE(eventually([&] { return run(log().claim_due(loop.now(), 9)).ids == std::vector<LogId>{"a"}; }));
  EXPECT_THAT(run(node().presence().connected("a")), IsEmpty());
}

TEST_F(Cluster, RateLimitsAndEndedSessionsHoldOnEveryNode) {
  Backend& other = add_node();
  run(node().rate_limiter().take("k", {1, 1h}, loop.now()));
  EXPECT_GT(run(other.rate_limiter().take("k", {1, 1h}, loop.now())), 0ms);

  run(node().accounts().add_guest({"u1", "Ann"}, "hash", loop.now()));
  EXPECT_TRUE(run(other.accounts().find_session("hash")));
  run(node().accounts().end_session("hash", loop.now()));
  EXPECT_FALSE(run(other.accounts().find_session("hash")));
}

TEST_F(Cluster, ASessionWhoseEndRedisLostIsNotTrustedForLong) {
  redis({"SET", "sp:session:hash", "u1\nAnn\n0\n\n\n"});
  EXPECT_FALSE(run(node().accounts().find_session("hash")));
}

TEST_F(Cluster, NodesThatStartTogetherMigrateOnce) {
  use_new_database();
  std::vector<std::unique_ptr<Backend>> starting(6);
  TaskGroup group;
  for (auto& backend : starting) {
    backend = make_node();
    group.spawn(backend->open());
  }
  run(group.join());
  for (const auto& backend : starting) {
    EXPECT_EQ(backend->installation_key().size(), 64);
    EXPECT_EQ(backend->installation_key(), starting[0]->installation_key());
    run(backend->close());
  }
}

}  // namespace
}  // namespace serpentine::store
