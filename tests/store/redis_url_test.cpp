#include <gmock/gmock.h>

#include <serpentine/rules/invalid_input.hpp>
#include <serpentine/store/redis/redis_url.hpp>

namespace serpentine::store {
namespace {

TEST(RedisUrl, HasDefaults) {
  const RedisUrl url = parse_redis_url("redis://cache");
  EXPECT_EQ(url.hosts, (std::vector<RedisAddress>{{"cache", "6379"}}));
  EXPECT_EQ(url.database, "0");
  EXPECT_FALSE(url.uses_sentinel());
}

TEST(RedisUrl, ListsSentinels) {
  const RedisUrl url = parse_redis_url("redis+sentinel://ann:p%40ss:@a,[::1]:7,[::2]/games/3");
  EXPECT_EQ(url.hosts, (std::vector<RedisAddress>{{"a", "26379"}, {"::1", "7"}, {"::2", "26379"}}));
  EXPECT_EQ(url.user, "ann");
  EXPECT_EQ(url.password, "p@ss:");
  EXPECT_EQ(url.primary_name, "games");
  EXPECT_EQ(url.database, "3");
}

TEST(RedisUrl, TakesTlsAndAPasswordForSentinels) {
  EXPECT_FALSE(parse_redis_url("redis://cache").tls);
  EXPECT_TRUE(parse_redis_url("rediss://cache").tls);
  const RedisUrl url = parse_redis_url("rediss+sentinel://:wh?t@a/games/3?sentinel_password=p%40ss");
  EXPECT_TRUE(url.tls);
  EXPECT_EQ(url.password, "wh?t");
  EXPECT_EQ(url.sentinel_password, "p@ss");
  EXPECT_EQ(url.database, "3");
}

TEST(RedisUrl, ARefusalDoesNotRepeatThePassword) {
  for (const char* text :
       {"http://:hunter2@a", "redis://a?password=hunter2", "redis://:hunter2@", "redis://:hunter2@a:99999",
        "redis://:hunter2%@a", "redis://:hunter2@a,b", "redis://:hunter2@a/x", "redis+sentinel://:hunter2@a"}) {
    EXPECT_THAT([&] { parse_redis_url(text); },
                testing::ThrowsMessage<InvalidInput>(testing::Not(testing::HasSubstr("hunter2"))))
        << text;
  }
}

}  // namespace
}  // namespace serpentine::store
