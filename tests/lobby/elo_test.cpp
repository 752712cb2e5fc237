#include <gmock/gmock.h>

#include "lobby/bot_league.hpp"

namespace serpentine::lobby {
namespace {

using testing::ElementsAre;

Rating established(int points) {
  return {points * kPerPoint, kProvisionalGames};
}

std::vector<std::int64_t> points_after(const std::vector<Rating>& before, const std::vector<int>& ranks,
                                       const std::vector<Attendance>& attendance = {}) {
  std::vector<std::int64_t> points;
  std::ranges::transform(ratings_after(before, ranks, attendance), std::back_inserter(points), &Rating::points);
  return points;
}

TEST(Elo, AnUpsetCountsForMoreThanAnExpectedWin) {
  // A lead of 400 points expects to win 10 games in 11.
  EXPECT_THAT(points_after({established(1800), established(1400)}, {1, 2}), ElementsAre(1803, 1397));
  EXPECT_THAT(points_after({established(1800), established(1400)}, {2, 1}), ElementsAre(1771, 1429));
}

TEST(Elo, ANewcomerMovesTwiceAsFastForTenGames) {
  EXPECT_THAT(points_after({Rating(), established(1500)}, {1, 2}), ElementsAre(1532, 1484));
  const Rating after_tenth = ratings_after({{.games = 9}, Rating()}, {1, 2}).front();
  EXPECT_EQ(after_tenth.points(), 1532);
  EXPECT_FALSE(after_tenth.provisional());
}

TEST(Elo, ALargerTableStakesNoMoreAndEqualRanksDraw) {
  const std::vector table(4, established(1500));
  EXPECT_THAT(points_after(table, {1, 2, 3, 4}), ElementsAre(1516, 1505, 1495, 1484));
  EXPECT_THAT(points_after(table, {4, 2, 2, 1}), ElementsAre(1484, 1500, 1500, 1516));
}

TEST(Elo, WhoeverNeverCameGainsNothingAndLosesToThoseWhoDid) {
  using enum Attendance;
  const std::vector pair(2, established(1500));
  EXPECT_THAT(points_after(pair, {1, 2}, {never_came, stayed}), ElementsAre(1484, 1516));
  EXPECT_THAT(points_after(pair, {1, 2}, {never_came, left}), ElementsAre(1500, 1500));
  EXPECT_THAT(points_after(pair, {2, 1}, {never_came, left}), ElementsAre(1484, 1516));
  // A draw between the two absentees would have lifted the weaker.
  const std::vector three{established(1100), established(1900), established(1900)};
  EXPECT_THAT(points_after(three, {1, 2, 3}, {never_came, never_came, stayed}), ElementsAre(1100, 1892, 1908));
}

TEST(Elo, APoolOfBotsSortsByLevel) {
  BotLeague league(12);
  for (int round = 0; round < 80; ++round) {
    league.play_round(2);
  }
  EXPECT_GT(league.mean_points(BotLevel::hard), league.mean_points(BotLevel::medium) + 20);
  EXPECT_GT(league.mean_points(BotLevel::medium), league.mean_points(BotLevel::easy) + 100);
}

}  // namespace
}  // namespace serpentine::lobby
