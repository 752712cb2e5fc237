#include <set>

#include <gmock/gmock.h>

#include <serpentine/lobby/matching.hpp>

#include "rules/arbitrary.hpp"

namespace serpentine::lobby {
namespace {

using namespace std::chrono_literals;
using Tables = std::vector<std::set<UserId>>;

constexpr Time kNow{1000s};
constexpr Pool kRanked{Mode::ranked, 2};

Tables tables_of(const std::vector<Ticket>& tickets, Time now = kNow) {
  Tables tables;
  for (const Match& table : match(tickets, now)) {
    tables.emplace_back();
    std::ranges::for_each(table, [&](std::size_t seat) { tables.back().insert(tickets[seat].user); });
  }
  return tables;
}

TEST(Matching, ClassicTakesThoseWhoHaveWaitedLongestWhateverTheirRatings) {
  EXPECT_EQ(tables_of({{"cy", {}, kNow, 1500}, {"ann", {}, kNow - 9s, 1500}, {"ben", {}, kNow - 5s, 2900}}),
            (Tables{{"ann", "ben"}}));
}

TEST(Matching, ModesAndTableSizesAreKeptApart) {
  EXPECT_EQ(tables_of({{"ann", {}, kNow}, {"ben", kRanked, kNow}, {"cy", {.seats = 3}, kNow}}), Tables{});
}

TEST(Matching, RankedTakesTheNearestRatingOnceBothWindowsReach) {
  EXPECT_EQ(
      tables_of({{"ann", kRanked, kNow - 9s, 1500}, {"ben", kRanked, kNow - 8s, 1600}, {"cy", kRanked, kNow, 1480}}),
      (Tables{{"ann", "cy"}}));
  const std::vector<Ticket> far_apart{{"ann", kRanked, kNow - 60s, 1500}, {"ben", kRanked, kNow, 1800}};
  EXPECT_EQ(tables_of(far_apart, kNow + 7900ms), Tables{});
  EXPECT_EQ(tables_of(far_apart, kNow + 8s), (Tables{{"ann", "ben"}}));
}

TEST(Matching, SomeoneWhoAvoidsManyStillFindsTheOneWhoIsLeft) {
  std::vector<Ticket> tickets{{"ann", {}, kNow - 9s}, {"zoe", {}, kNow}};
  for (int number = 100; number < 600; ++number) {
    tickets.push_back({std::to_string(number), {}, kNow - 5s});
    tickets.front().avoids.push_back(tickets.back().user);
  }
  EXPECT_THAT(tables_of(tickets), testing::Contains(std::set<UserId>{"ann", "zoe"}));
}

TEST(Matching, APartyWaitsUntilItIsWholeAndSitsTogether) {
  constexpr Pool kThree{.seats = 3};
  std::vector<Ticket> tickets{
      {"ann", kThree, kNow - 9s, 0, {"ann", "ben"}}, {"cy", kThree, kNow - 5s}, {"di", kThree, kNow - 4s}};
  EXPECT_EQ(tables_of(tickets), Tables{});
  tickets.push_back({"ben", kThree, kNow, 0, {"ann", "ben"}});
  EXPECT_EQ(tables_of(tickets), (Tables{{"ann", "ben", "cy"}}));
}

TEST(Matching, ATicketSurvivesBeingStored) {
  const Ticket ticket{"ann", {Mode::ranked, 4}, kNow, -12, {"ann", "ben"}, {"cy"}};
  EXPECT_EQ(decode_ticket(encode(ticket)), ticket);
}

std::vector<Ticket> any_queue(Pool pool) {
  std::vector<Ticket> tickets(pick(0, 11));
  for (std::size_t index = 0; index < tickets.size(); ++index) {
    tickets[index] = {std::string(1, static_cast<char>('a' + index)), pool, kNow - pick(0, 10) * 1s, pick(1300, 1700)};
    for (char other = 'a'; other <= 'k'; ++other) {
      if (one_in(8) && tickets[index].user[0] != other) {
        tickets[index].avoids.emplace_back(1, other);
      }
    }
    if (pool.mode == Mode::classic && index % 2 == 1 && one_in(3)) {
      tickets[index].party = tickets[index - 1].party = {tickets[index - 1].user, tickets[index].user};
    }
  }
  return tickets;
}

bool can_sit_together(const std::vector<Ticket>& tickets, const Match& table) {
  const auto sits = [&](const UserId& user) {
    return std::ranges::any_of(table, [&](std::size_t seat) { return tickets[seat].user == user; });
  };
  return std::ranges::all_of(table, [&](std::size_t seat) {
    const Ticket& ticket = tickets[seat];
    const auto is_near = [&](std::size_t other) {
      return std::abs(tickets[other].rating - ticket.rating) <= rating_window(kNow - ticket.since);
    };
    return std::ssize(table) == ticket.pool.seats && std::ranges::all_of(ticket.party, sits) &&
           std::ranges::none_of(ticket.avoids, sits) &&
           (ticket.pool.mode == Mode::classic || std::ranges::all_of(table, is_near));
  });
}

TEST(Matching, EveryTableIsSoundAndNoneCanBeMadeOfThoseLeft) {
  check_property(300, [] {
    const std::vector<Ticket> tickets = any_queue({one_in(2) ? Mode::ranked : Mode::classic, pick(2, 4)});
    unsigned seated = 0;
    for (const Match& table : match(tickets, kNow)) {
      RC_ASSERT(can_sit_together(tickets, table));
      for (const std::size_t seat : table) {
        RC_ASSERT((seated >> seat & 1U) == 0U);
        seated |= 1U << seat;
      }
    }
    for (unsigned chosen = 1; chosen < 1U << tickets.size(); ++chosen) {
      Match table;
      for (std::size_t seat = 0; seat < tickets.size() && (chosen & seated) == 0; ++seat) {
        table.insert(table.end(), chosen >> seat & 1U, seat);
      }
      RC_ASSERT(!(!table.empty() && can_sit_together(tickets, table)));
    }
  });
}

}  // namespace
}  // namespace serpentine::lobby
