#include <gmock/gmock.h>

#include <serpentine/cli/addresses.hpp>

namespace serpentine {
namespace {

TEST(ReachableUrls, BeginWithLoopbackForAServerOnEveryAddress) {
  const std::vector<std::string> urls = reachable_urls("https://0.0.0.0:8443");
  EXPECT_EQ(urls.at(0), "https://127.0.0.1:8443");
  EXPECT_THAT(urls, testing::Each(testing::MatchesRegex("https://[1-9][0-9.]+:8443")));
}

TEST(ReachableUrls, AreOtherwiseTheOneThatIsBound) {
  for (const char* url : {"http://10.0.0.0:80", "http://[::1]:8080", "http://[fe80::1%eth0]:8080"}) {
    EXPECT_THAT(reachable_urls(url), testing::ElementsAre(url));
  }
}

}  // namespace
}  // namespace serpentine
