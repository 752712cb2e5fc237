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

TEST(RedisUrl, APasswordNeedsNoEscapesButTheThreeInTheManual) {
  const std::string odd = "a b#?&=+[]{}|^\\\"<>,;:é";
  const RedisUrl url = parse_redis_url("redis://ann:" + odd + "%25%40%2F@a?sentinel_password=" + odd + "%25%40%2F");
  EXPECT_EQ(url.hosts, (std::vector<RedisAddress>{{"a", "6379"}}));
  EXPECT_EQ(url.user, "ann");
  EXPECT_EQ(url.password, odd + "%@/");
  EXPECT_EQ(url.sentinel_password, odd + "%@/");
  EXPECT_EQ(parse_redis_url("redis://p@ss/word@a").password, "p@ss/word");
}

TEST(RedisUrl, TakesEveryKindOfHost) {
  const RedisUrl url = parse_redis_url("redis+sentinel://10.0.0.5.example.org:65535,my_redis,[fe80::1%25eth0]/a%20b/");
  EXPECT_EQ(url.hosts, (std::vector<RedisAddress>{
                           {"10.0.0.5.example.org", "65535"}, {"my_redis", "26379"}, {"fe80::1%eth0", "26379"}}));
  EXPECT_EQ(url.primary_name, "a b");
  EXPECT_EQ(url.database, "0");
}

TEST(RedisUrl, ARefusalDoesNotRepeatThePassword) {
  for (const char* text :
       {"http://:hunter2@a", "redis://a?password=hunter2", "redis://:hunter2@", "redis://:hunter2@a:99999",
        "redis://:hunter2%@a", "redis://:hunter2@a,b", "redis://:hunter2@a/x", "redis+sentinel://:hunter2@a",
        "redis://:hunter2@a:0", "redis://:hunter2@a:65536", "redis://:hunter2@[::1", "redis://:hunter2@a/1/2",
        "redis+sentinel://:hunter2@a,,b/x", "redis+sentinel://:hunter2@a//3", "redis://a?sentinel_password=hunter2%"}) {
    EXPECT_THAT([&] { parse_redis_url(text); },
                testing::ThrowsMessage<InvalidInput>(testing::Not(testing::HasSubstr("hunter2"))))
        << text;
  }
}

}  // namespace
}  // namespace serpentine::store
