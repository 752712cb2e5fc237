#include <serpentine/tournament/results_csv.hpp>

#include "event.hpp"

namespace serpentine::tournament {
namespace {

constexpr Finish kNoShow{.rank = 1, .position = 100, .came = false};

template <class Field>
std::vector<Field> at_first_table(const Cup& cup, Field Result::* field) {
  std::vector<Field> values;
  std::ranges::transform(cup.round().tables[0].results, std::back_inserter(values), field);
  return values;
}

std::vector<int> points_for(const std::vector<Finish>& finishes) {
  Cup cup(static_cast<int>(finishes.size()), swiss(4, 1));
  cup.start();
  cup.report(0, finishes);
  return at_first_table(cup, &Result::points);
}

TEST(Results, PointsRunEvenlyFromTwelveToNoneAndTiesShareThem) {
  EXPECT_THAT(points_for({{1}, {2}, {3}, {4}}), ElementsAre(12, 8, 4, 0));
  EXPECT_THAT(points_for({{3}, {1}, {2}}), ElementsAre(0, 12, 6));
  EXPECT_THAT(points_for({{1}, {2}, {2}, {4}}), ElementsAre(12, 6, 6, 0));
  EXPECT_THAT(points_for({{1}, {1}, {3}}), ElementsAre(9, 9, 0));
}

TEST(Results, ANoShowGainsNothingFromTheirStandIn) {
  EXPECT_THAT(points_for({kNoShow, {2}, {3}, kNoShow}), ElementsAre(0, 12, 8, 0));
}

TEST(Results, ATieForTheLastPlaceThatGoesOnFallsToTheBetterSeed) {
  Cup cup(8, knockout(4, 2));
  cup.start();
  cup.report(0, {{4}, {2}, {2}, {1}});
  EXPECT_THAT(at_first_table(cup, &Result::goes_on), ElementsAre(false, true, false, true));
}

TEST(Results, WhoeverWithdrawsLeavesTheirPlaceToTheNext) {
  Cup cup(8, knockout(4));
  cup.start();
  cup.send(Leave{"p0"});
  cup.report(0, {{1}, {2}, {3}, {.rank = 4, .forfeited = true}});
  EXPECT_THAT(at_first_table(cup, &Result::goes_on), ElementsAre(false, true, false, false));
}

TEST(Results, AnAbsentTableSendsNobodyOn) {
  Cup cup(4, knockout(2));
  cup.start();
  cup.report(0, {kNoShow, kNoShow});
  cup.report(1, {{2}, {1}});
  cup.await_review();
  EXPECT_EQ(cup.state().status, Status::finished);
  EXPECT_THAT(cup.order(), ElementsAre("p2", "p1", "p0", "p3"));
}

TEST(Results, AByeAndThenANoShowEarnNoStepOnThePodium) {
  Cup cup(3, knockout(2));
  cup.start();
  cup.report(0, {{1}, {2}});
  cup.await_review();
  cup.report(0, {kNoShow, {2}});
  cup.await_review();
  EXPECT_THAT(cup.order(), ElementsAre("p1", "p2", "p0"));
  EXPECT_EQ(overview_json({cup.state(), rank(cup.state()), {}}, "", cup.now).at("podium").as_array().size(), 2);
}

TEST(Results, AKnockoutRanksByRoundThenPlaceThenCell) {
  Cup cup(4, knockout(2));
  cup.start();
  cup.report(0, {{2, 40}, {1, 100}});
  cup.report(1, {{1, 100}, {2, 70}});
  cup.await_review();
  cup.report(0, {{2, 5}, {1, 100}});
  EXPECT_THAT(cup.order(), ElementsAre("p3", "p1", "p2", "p0"));
}

TEST(Results, EqualPointsAreSplitByTheOpponentsAndTheRemovedComeLast) {
  Cup cup(6, swiss(2, 2));
  cup.start();
  for (int table = 0; table < 3; ++table) {
    cup.report(table, {{1}, {2}});
  }
  cup.await_review();
  for (int table = 0; table < 3; ++table) {
    cup.report(table, {{2}, {1}});
  }
  // The second round was p0-p1, p2-p4 and p3-p5. p4 has met 24 and 12 points, p0 12 and 24, p2 0 and 12, p5 12 and 0.
  EXPECT_THAT(cup.order(), ElementsAre("p1", "p0", "p4", "p2", "p5", "p3"));
  cup.send(Remove{"org", "p1"});
  EXPECT_EQ(cup.order().back(), "p1");
}

TEST(Results, NamesStayTextInASpreadsheet) {
  const Cup cup(1);
  const std::map<std::string, std::string> fields{
      {"=1+1", R"("'=1+1")"}, {"007", R"("'007")"},    {"May 5", R"("'May 5")"},    {"true", R"("'true")"},
      {"May", R"("May")"},    {"Ann 2", R"("Ann 2")"}, {R"(a,"b")", R"("a,""b""")"}};
  for (const auto& [name, field] : fields) {
    const std::string csv = results_csv({cup.state(), rank(cup.state()), {{"p0", name}}});
    EXPECT_THAT(csv, testing::HasSubstr("\r\n1," + field + ",,,waiting,"));
  }
}

}  // namespace
}  // namespace serpentine::tournament
