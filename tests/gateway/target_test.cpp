#include <gtest/gtest.h>

#include <serpentine/gateway/target.hpp>

namespace serpentine::gateway {
namespace {

TEST(Target, HasAPathAndDecodedParameters) {
  const Target target = Target::parse("/api/v1/a%2Fb?room&from=%31%30&from=2&next=/x?y=z&").value();
  EXPECT_EQ(target.path(), "/api/v1/a%2Fb");
  EXPECT_EQ(target.parameter("room"), "");
  EXPECT_EQ(target.parameter("from"), "10");
  EXPECT_EQ(target.parameter("next"), "/x?y=z");
  EXPECT_EQ(target.parameter("fro"), std::nullopt);
}

TEST(Target, TakesWhatBrowsersLeaveBare) {
  for (const std::string value : {"a|b", "[1]", "{{campaign}}", "^`\\", "100%", "%zz", "%4", "#top", "खेल"}) {
    const auto target = Target::parse("/g/1?utm[0]=x&tag=" + value + "&from=3");
    ASSERT_TRUE(target) << value;
    EXPECT_EQ(target->path(), "/g/1");
    EXPECT_EQ(target->parameter("tag"), value);
    EXPECT_EQ(target->parameter("from"), "3");
  }
  EXPECT_EQ(Target::parse("//a|[%").value().path(), "//a%7C%5B%25");
}

TEST(Target, MustBeginWithASlash) {
  for (const char* text : {"", "*", "games", "?from=1", "http://play.test/"}) {
    EXPECT_FALSE(Target::parse(text)) << text;
  }
}

TEST(Target, NoShortRunOfSeparatorsHidesAParameter) {
  std::vector<std::string> runs{""};
  for (std::size_t index = 0; runs[index].size() < 5; ++index) {
    for (const char next : std::string_view("/?&=%4")) {
      runs.push_back(runs[index] + next);
    }
  }
  for (const std::string& run : runs) {
    EXPECT_EQ(Target::parse("/" + run).value().parameter("from"), std::nullopt) << run;
    EXPECT_EQ(Target::parse(std::string("/?").append(run).append("&from=3&").append(run)).value().parameter("from"),
              "3")
        << run;
  }
}

}  // namespace
}  // namespace serpentine::gateway
