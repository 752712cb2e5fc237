#include <numeric>

#include <serpentine/store/sql/archive.hpp>
#include <serpentine/store/sql/dice_ledger.hpp>

#include "ended_game.hpp"
#include "harness.hpp"

namespace serpentine::store {
namespace {

std::int64_t total_throws(const DiceStatistics& statistics) {
  return statistics.dice.empty() ? 0 : std::reduce(statistics.dice[0].begin(), statistics.dice[0].end());
}

TEST_P(Contract, TheArchiveKeepsEveryEventAndCountsThrowsOnce) {
  Archive archive(node().database());
  const std::vector games{ended_game("a", 77), ended_game("b", 0)};
  run(archive.store(games));
  run(archive.store(games));
  EXPECT_EQ(run(archive.read("a"))->events, games[0].stored.events);
  EXPECT_EQ(run(archive.read("b"))->server_seed, games[1].stored.server_seed);
  EXPECT_FALSE(run(archive.read("c")));
  EXPECT_THAT(run(archive.recent_games("ann", 9)), UnorderedElementsAre("a", "b"));
  EXPECT_EQ(run(archive.recent_games(std::nullopt, 1)).size(), 1);

  const auto counts = run(node().database().select(
      "SELECT (SELECT count(*) FROM moves), (SELECT count(*) FROM players), (SELECT count(*) FROM boards)", {}));
  EXPECT_EQ(counts, (sql::Rows{{77, 4, 1}}));
  DiceLedger ledger(node().database());
  EXPECT_EQ(total_throws(run(ledger.statistics("ann"))), 77);
  EXPECT_EQ(total_throws(run(ledger.statistics(kServerSubject))), 77);
}

TEST_P(Contract, AnArchivedEndingIsNeverReplaced) {
  Archive archive(node().database());
  const std::vector first{ended_game("a", 9, from_millis(1000))};
  run(archive.store(first));
  run(archive.store({ended_game("a", 5, from_millis(2000))}));
  EXPECT_EQ(run(archive.read("a"))->events, first[0].stored.events);
}

TEST_P(Contract, DiceLoadedByAHouseRuleAreNotAudited) {
  const RuleSet loaded{.dice = {.weights = {1, 0, 0, 0, 0, 0}}};
  run(Archive(node().database()).store({ended_game("a", 150, from_millis(1000), loaded)}));
  DiceLedger ledger(node().database());
  EXPECT_THAT(run(ledger.statistics("ann")).dice, IsEmpty());
  EXPECT_EQ(run(ledger.claim_investigation(loop.now())), std::nullopt);
}

TEST_P(Contract, CrookedThrowsOpenAnInvestigationAndFairOnesDoNot) {
  Archive archive(node().database());
  DiceLedger ledger(node().database());
  run(archive.store({ended_game("fair", 150)}));
  EXPECT_EQ(run(ledger.claim_investigation(loop.now())), std::nullopt);

  // Thrown with a heavy one, but claiming to be fair.
  std::vector crooked{ended_game("crooked", 150, from_millis(1000), {.dice = {.weights = {5, 1, 1, 1, 1, 1}}})};
  crooked[0].history.state.settings.rules = {};
  run(archive.store(crooked));
  const Time now = loop.now();
  const std::vector subjects{run(ledger.claim_investigation(now)), run(ledger.claim_investigation(now))};
  EXPECT_THAT(subjects, UnorderedElementsAre("ann", kServerSubject));
  EXPECT_EQ(run(ledger.claim_investigation(now)), std::nullopt);

  run(ledger.close_investigation("ann", 1, 1));
  EXPECT_EQ(run(ledger.statistics("ann")).audit.games_failed, 1);
  EXPECT_EQ(run(ledger.claim_investigation(now + 1h)), kServerSubject) << "the one that was never closed";
}

}  // namespace
}  // namespace serpentine::store
