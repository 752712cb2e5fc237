#include <gmock/gmock.h>

#include <serpentine/gateway/router.hpp>

namespace serpentine::gateway {
namespace {

TEST(Router, RationsOnlyWhatLeadsToNewGames) {
  std::vector<std::string> rationed;
  for (const Route& route : api_routes()) {
    if (route.when_busy == WhenBusy::ration) {
      rationed.push_back(std::string(route.method) + " " + std::string(route.path));
    }
  }
  EXPECT_THAT(rationed, testing::UnorderedElementsAre("POST /guests", "POST /games", "POST /games/{game}/rematch",
                                                      "POST /queue", "POST /tournaments"));
}

TEST(Router, TellsAWrongMethodFromAWrongPath) {
  EXPECT_EQ(find_route("HEAD", "/api/v1/queue").value().route->method, "GET");
  EXPECT_FALSE(find_route("PUT", "/api/v1/queue"));
  EXPECT_EQ(allowed_methods("/api/v1/queue"), "DELETE, GET, HEAD, POST");
  EXPECT_EQ(allowed_methods("/api/v1/queue/"), "");
  EXPECT_EQ(allowed_methods("/some/page"), "GET, HEAD");
}

TEST(Router, RefusesAnIdOfTheWrongForm) {
  const auto values_in = [](const std::string& path) {
    return checked_values(find_route("DELETE", path).value().arguments);
  };
  const std::string game(2 * kPublicIdBytes, 'a');
  EXPECT_THAT(values_in("/api/v1/games/" + game + "/seats/3").value(), testing::ElementsAre(game, "3"));
  for (const char* path : {"/api/v1/games/nonsense/seats/3", "/api/v1/friends/nonsense"}) {
    const auto values = values_in(path);
    ASSERT_FALSE(values) << path;
    EXPECT_EQ(values.error().code, Code::not_found);
  }
}

}  // namespace
}  // namespace serpentine::gateway
