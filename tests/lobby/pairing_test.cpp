#include <numeric>

#include <gmock/gmock.h>

#include <serpentine/lobby/pairing.hpp>

namespace serpentine::lobby {
namespace {

using Seated = std::vector<std::vector<int>>;

std::vector<Contender> field_of(int size) {
  std::vector<Contender> field(size);
  for (int id = 0; id < size; ++id) {
    field[id].id = id;
  }
  return field;
}

int never_met(int /*one*/, int /*other*/) {
  return 0;
}

void expect_sound(const Pairing& pairing, int contenders, int table_size) {
  std::vector<int> placed;
  for (const std::vector<int>& table : pairing.tables) {
    placed.insert(placed.end(), table.begin(), table.end());
  }
  if (pairing.bye) {
    placed.push_back(*pairing.bye);
  }
  std::ranges::sort(placed);
  std::vector<int> everyone(contenders);
  std::iota(everyone.begin(), everyone.end(), 0);
  ASSERT_EQ(placed, everyone);

  const auto [least, most] = std::ranges::minmax(pairing.tables, {}, [](const auto& table) { return table.size(); });
  ASSERT_GE(least.size(), 2);
  ASSERT_LE(most.size(), std::min<std::size_t>(table_size, least.size() + 1));
  ASSERT_EQ(pairing.bye.has_value(), table_size == 2 && contenders % 2 == 1);
}

TEST(Pairing, EveryoneHasExactlyOneTableOrTheBye) {
  std::vector<int> fields(130);
  std::iota(fields.begin(), fields.end(), 2);
  fields.insert(fields.end(), {1023, 4095, 4096});
  for (const int contenders : fields) {
    for (const int table_size : {2, 3, 4}) {
      SCOPED_TRACE(testing::Message() << contenders << " at tables of " << table_size);
      expect_sound(pair_apart(field_of(contenders), table_size), contenders, table_size);
      expect_sound(pair_alike(field_of(contenders), table_size, never_met), contenders, table_size);
    }
  }
}

TEST(Pairing, TheBestAreKeptApartAndGetTheSmallerTables) {
  EXPECT_EQ(pair_apart(field_of(8), 2).tables, (Seated{{0, 7}, {1, 6}, {2, 5}, {3, 4}}));
  EXPECT_EQ(pair_apart(field_of(7), 4).tables, (Seated{{0, 3, 4}, {1, 2, 5, 6}}));
}

TEST(Pairing, TheByeGoesToWhoeverHasHadFewest) {
  EXPECT_EQ(pair_apart({{0, 1}, {1, 0}, {2, 0}}, 2).bye, 1);
  EXPECT_EQ(pair_alike({{0, 0}, {1, 0}, {2, 1}}, 2, never_met).bye, 1);
  EXPECT_EQ(pair_alike({{0, 1}, {1, 1}, {2, 0, true}}, 2, never_met).bye, 1);
}

TEST(Pairing, NeighboursSitTogetherUnlessTheyHaveMet) {
  EXPECT_EQ(pair_alike(field_of(5), 3, never_met).tables, (Seated{{0, 1, 2}, {3, 4}}));
  const auto only = [](int first, int second) {
    return [=](int one, int other) { return std::minmax(one, other) == std::minmax(first, second) ? 1 : 0; };
  };
  EXPECT_EQ(pair_alike(field_of(4), 2, only(0, 1)).tables, (Seated{{0, 2}, {1, 3}}));
  EXPECT_THAT(pair_alike(field_of(4), 2, only(2, 3)).tables, testing::Not(testing::Contains(std::vector{2, 3})));
}

TEST(Pairing, CountsTheRoundsOfAKnockout) {
  EXPECT_EQ(knockout_rounds(1, 2, 1), 0);
  EXPECT_EQ(knockout_rounds(5, 2, 1), 3);
  EXPECT_EQ(knockout_rounds(4096, 2, 1), 12);
  EXPECT_EQ(knockout_rounds(1024, 4, 1), 5);
  EXPECT_EQ(knockout_rounds(16, 4, 2), 3);
}

}  // namespace
}  // namespace serpentine::lobby
