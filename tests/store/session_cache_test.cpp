#include <serpentine/store/redis/cached_accounts.hpp>
#include <serpentine/store/sql/sql_accounts.hpp>
#include <serpentine/store/sql/users.hpp>

#include "harness.hpp"

namespace serpentine::store {
namespace {

// The real accounts, with something done between reading a session and handing it over.
class OvertakenAccounts final : public Accounts {
 public:
  OvertakenAccounts(sql::Database& database, std::function<Task<>()> meanwhile)
      : real_(database), meanwhile_(std::move(meanwhile)) {}

  Task<std::optional<User>> find_session(std::string token_hash) override {
    const std::optional<User> user = co_await real_.find_session(token_hash);
    co_await meanwhile_();
    co_return user;
  }

  Task<> add_guest(User user, std::string token_hash, Time now) override {
    return real_.add_guest(user, token_hash, now);
  }
  Task<> end_session(std::string token_hash, Time now) override { return real_.end_session(token_hash, now); }
  Task<std::vector<User>> find_users(std::vector<UserId> ids) override { return real_.find_users(ids); }
  Task<> forget(UserId user) override { return real_.forget(user); }

 private:
  SqlAccounts real_;
  std::function<Task<>()> meanwhile_;
};

class SessionCache : public StoreTest {
 protected:
  void SetUp() override {
    open_empty(true);
    run(node().accounts().add_guest({"ann", "Ann"}, "hash", loop.now()));
    run(node().accounts().forget("ann"));
  }

  void look_up_overtaken_by(std::function<Task<>()> meanwhile) {
    RedisClient client(loop, parse_redis_url(redis_url()));
    run(client.maintain());
    OvertakenAccounts database(node().database(), std::move(meanwhile));
    EXPECT_TRUE(run(CachedAccounts(loop, client, database).find_session("hash")));
  }

  Task<> change_ann(sql::Database::Work change) {
    co_await node().database().write(std::move(change));
    co_await node().accounts().forget("ann");
  }
};

TEST_F(SessionCache, ASlowLookUpDoesNotBringBackEndedSessions) {
  const auto end_all = [this](sql::Connection& connection) { users::end_sessions(connection, "ann", loop.now()); };
  look_up_overtaken_by([&] { return change_ann(end_all); });
  EXPECT_FALSE(run(node().accounts().find_session("hash")));
}

TEST_F(SessionCache, ASlowLookUpDoesNotBringBackAnOldName) {
  const auto rename = [this](sql::Connection& connection) { users::rename_guest(connection, "ann", "Jo", loop.now()); };
  look_up_overtaken_by([&] { return change_ann(rename); });
  EXPECT_THAT(run(node().accounts().find_users({"ann"})), ElementsAre(User{"ann", "Jo"}));
}

TEST_F(SessionCache, AChangeToSomeoneElseKeepsNoSessionOut) {
  look_up_overtaken_by([this] { return node().accounts().forget("ben"); });
  EXPECT_EQ(redis({"EXISTS", "sp:session:hash"}).number, 1);
}

}  // namespace
}  // namespace serpentine::store
