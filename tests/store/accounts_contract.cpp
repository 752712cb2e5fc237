#include "harness.hpp"

namespace serpentine::store {
namespace {

TEST_P(Contract, ASessionNamesItsUserUntilItEnds) {
  const User user{"u1", "Robert'); DROP TABLE users;-- $1 राम"};
  Accounts& accounts = node().accounts();
  run(accounts.add_guest(user, "hash", loop.now()));
  EXPECT_EQ(run(accounts.find_session("hash")), user);
  EXPECT_EQ(run(accounts.find_session("other")), std::nullopt);
  run(accounts.end_session("hash", loop.now()));
  EXPECT_EQ(run(accounts.find_session("hash")), std::nullopt);
  EXPECT_THAT(run(accounts.find_users({"nobody", "u1"})), ElementsAre(user));
}

TEST_P(Contract, AFailedWriteLeavesNothing) {
  const auto half_done = [](sql::Connection& connection) {
    connection.query("INSERT INTO settings (name, value) VALUES ('half', 'done')", {});
    connection.query("INSERT INTO settings (name, value) VALUES ('half', 'again')", {});
  };
  EXPECT_THROW(run(node().database().write(half_done)), std::runtime_error);
  EXPECT_THAT(run(node().database().select("SELECT value FROM settings WHERE name = $1", {"half"})), IsEmpty());
}

TEST_P(Contract, ASchemaFromALaterVersionIsRefused) {
  run(node().database().write([](sql::Connection& connection) {
    connection.query("INSERT INTO schema_migrations (version) VALUES (999)", {});
  }));
  EXPECT_THAT([&] { restart(); }, testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("newer Serpentine")));
}

}  // namespace
}  // namespace serpentine::store
