#include <cstdlib>

#include <gmock/gmock.h>
#include <sodium.h>

#include <serpentine/async/log.hpp>

#include "player.hpp"

namespace serpentine::simulation {
namespace {

constexpr int kShards = 4;

std::mt19937_64& secrets() {
  static std::mt19937_64 engine;
  return engine;
}

// Ids, codes and dice come from libsodium, so a run can be repeated only if that is seeded too.
void seed_libsodium(std::uint64_t seed) {
  static randombytes_implementation seeded{
      .implementation_name = [] { return "seeded"; },
      .random = [] { return static_cast<std::uint32_t>(secrets()()); },
      .buf = [](void* bytes,
                std::size_t size) { std::generate_n(static_cast<unsigned char*>(bytes), size, std::ref(secrets())); }};
  randombytes_set_implementation(&seeded);
  ASSERT_GE(sodium_init(), 0);
  secrets().seed(seed);
}

Witness simulate(std::uint64_t seed, Programme programme = Programme::games) {
  set_log_level(LogLevel::error);
  seed_libsodium(seed);
  World world(seed, programme);
  world.run();
  return world.witness;
}

std::uint64_t setting(const char* name, std::uint64_t otherwise) {
  const char* given = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there is one thread.
  return given == nullptr ? otherwise : std::stoull(given);
}

class Simulation : public testing::TestWithParam<int> {
 protected:
  static void run_shard(Programme programme, std::uint64_t seeds) {
    const std::uint64_t first = setting("SERPENTINE_FIRST_SEED", 1);
    const std::uint64_t count = setting("SERPENTINE_SEEDS", seeds);
    for (std::uint64_t seed = first + count * GetParam() / kShards; seed < first + count * (GetParam() + 1) / kShards;
         ++seed) {
      ASSERT_THAT(simulate(seed, programme).problems, testing::IsEmpty())
          << "Repeat with SERPENTINE_FIRST_SEED=" << seed << " SERPENTINE_SEEDS=1";
    }
  }
};

TEST_P(Simulation, NoMoveIsLostOrDoubledAndEveryGameEnds) {
  run_shard(Programme::games, 100);
}

TEST_P(Simulation, NoRoundIsDoubledNoResultIsLostAndEveryTournamentEnds) {
  run_shard(Programme::tournament, 32);
}

INSTANTIATE_TEST_SUITE_P(Shard, Simulation, testing::Range(0, kShards));

TEST(SimulationItself, ASeedGivesTheSameRunAgain) {
  EXPECT_EQ(simulate(8).fingerprint, simulate(8).fingerprint);
  EXPECT_NE(simulate(8).fingerprint, simulate(9).fingerprint);
}

std::set<std::string> never_reached(std::set<std::string> wanted, Programme programme) {
  for (std::uint64_t seed = 1; seed <= 200 && !wanted.empty(); ++seed) {
    Witness witness = simulate(seed, programme);
    std::erase_if(wanted, [&](const std::string& situation) { return witness.seen[situation] > 0; });
  }
  return wanted;
}

TEST(SimulationItself, ReachesTheSituationsOfATournament) {
  EXPECT_THAT(never_reached({"crash", "failover", "cup_finished", "cup_cancelled", "cup_paused", "no_show",
                             "ended_completed", "ended_time_limit", "departed_removed", "projector"},
                            Programme::tournament),
              testing::IsEmpty());
}

TEST(SimulationItself, ReachesTheSituationsThatItIsFor) {
  const std::set<std::string> wanted = {"crash",
                                        "blackout",
                                        "failover",
                                        "unconfirmed_write_lost",
                                        "unavailable",
                                        "stale_turn",
                                        "clocks_reset",
                                        "moved_by_player",
                                        "moved_by_clock",
                                        "moved_by_bot",
                                        "moved_by_stand_in",
                                        "departed_resigned",
                                        "host_changed",
                                        "departed_absent",
                                        "departed_missed_turns",
                                        "must_choose",
                                        "chosen_by_player",
                                        "chosen_by_clock",
                                        "chosen_by_bot",
                                        "chosen_by_stand_in",
                                        "departed_during_choice",
                                        "item_gained",
                                        "chances",
                                        "rated"};
  EXPECT_THAT(never_reached(wanted, Programme::games), testing::IsEmpty());
}

}  // namespace
}  // namespace serpentine::simulation
