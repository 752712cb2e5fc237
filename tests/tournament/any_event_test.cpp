#include <numeric>
#include <random>

#include "event.hpp"
#include "rules/arbitrary.hpp"

namespace serpentine::tournament {
namespace {

std::vector<Finish> random_finishes(std::size_t seats, std::mt19937& engine, bool mishaps) {
  std::vector<Finish> finishes(seats);
  std::ranges::for_each(finishes, [rank = 0](Finish& finish) mutable { finish.rank = ++rank; });
  std::ranges::shuffle(finishes, engine);
  for (Finish& finish : finishes) {
    finish.position = static_cast<int>(engine() % 100);
    finish.rank = mishaps && engine() % 8 == 0 ? 2 : finish.rank;
    finish.came = !mishaps || engine() % 6 != 0;
    finish.forfeited = mishaps && engine() % 6 == 0;
  }
  return finishes;
}

// Whether those who contend, and nobody else, have one seat or the bye in the round just paired.
bool seats_each_contender_once(const State& state) {
  std::vector<int> seats(state.entrants.size());
  for (const Table& table : state.rounds.back().tables) {
    std::ranges::for_each(table.entrants, [&](int entrant) { ++seats[entrant]; });
  }
  if (const std::optional<int>& bye = state.rounds.back().bye) {
    ++seats[*bye];
  }
  return std::ranges::equal(seats, state.entrants, {}, {}, [](const Entrant& one) { return one.contends() ? 1 : 0; });
}

// False if a round was unsound, or there was no end to them.
bool play_out(Cup& cup, std::mt19937& engine, bool mishaps) {
  cup.start();
  for (int rounds = 0; rounds < 30 && !cup.state().closed; ++rounds) {
    const int paired = cup.state().round();
    cup.send(Advance{});
    if (cup.state().round() != paired || !seats_each_contender_once(cup.state())) {
      return false;
    }
    Report report;
    for (const Table& table : cup.round().tables) {
      report.finishes[table.game] = random_finishes(table.entrants.size(), engine, mishaps);
    }
    if (mishaps && engine() % 2 == 0) {
      cup.send(Leave{cup.state().entrants[engine() % cup.state().entrants.size()].id});
    }
    cup.send(report);
    cup.send(report);
    cup.await_review();
  }
  return cup.state().status == Status::finished;
}

TEST(AnyEvent, SeatsEveryoneOnceARoundAndEnds) {
  check_property(200, [] {
    const int table_size = pick(2, 4);
    const bool is_swiss = one_in(2);
    const bool mishaps = one_in(2);
    const int entrants = pick(2, 40);
    Cup cup = is_swiss ? Cup(entrants, swiss(table_size, pick(1, 6)))
                       : Cup(entrants, knockout(table_size, pick(1, std::min(2, table_size - 1))));
    const int promised = total_rounds(cup.state());
    std::mt19937 engine(pick(0, 1'000'000));

    RC_ASSERT(play_out(cup, engine, mishaps));
    RC_ASSERT((mishaps || cup.state().round() == promised));
    RC_ASSERT(rank(read_state(cup.log)).rank_of == rank(cup.state()).rank_of);
  });
}

TEST(AnyEvent, EndsWithTheMostEntrantsAllowed) {
  std::mt19937 engine(1);
  Cup cup(kMaxEntrants, knockout(4));
  EXPECT_EQ(cup.send(Enter{"late"}), "room_full");
  EXPECT_TRUE(play_out(cup, engine, false));
  EXPECT_EQ(cup.state().round(), 6);
}

TEST(AnyEvent, SharesSwissByesEvenly) {
  std::mt19937 engine(2);
  Cup cup(5, swiss(2, 10));
  ASSERT_TRUE(play_out(cup, engine, false));
  std::vector<int> byes(5);
  for (const Round& round : cup.state().rounds) {
    ++byes[round.bye.value()];
  }
  EXPECT_THAT(byes, testing::Each(2));
}

int repeat_meetings(const State& state) {
  std::set<std::pair<int, int>> met;
  int repeats = 0;
  for (const Round& round : state.rounds) {
    for (const Table& table : round.tables) {
      for (const int one : table.entrants) {
        repeats += static_cast<int>(std::ranges::count_if(
            table.entrants, [&](int other) { return one < other && !met.emplace(one, other).second; }));
      }
    }
  }
  return repeats;
}

TEST(AnyEvent, ASwissClassSeldomMeetsTheSamePersonTwice) {
  for (const auto& [entrants, table_size, rounds] : {std::tuple(28, 4, 3), {24, 3, 4}, {16, 2, 5}}) {
    int repeats = 0;
    for (int seed = 0; seed < 10; ++seed) {
      std::mt19937 engine(seed);
      Cup cup(entrants, swiss(table_size, rounds));
      ASSERT_TRUE(play_out(cup, engine, false));
      repeats += repeat_meetings(cup.state());
    }
    const int meetings = 10 * rounds * entrants * (table_size - 1) / 2;
    EXPECT_LE(repeats, meetings / 100) << entrants << " at tables of " << table_size;
  }
}

}  // namespace
}  // namespace serpentine::tournament
