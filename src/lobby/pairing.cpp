#include <algorithm>
#include <list>

#include <serpentine/lobby/pairing.hpp>

namespace serpentine::lobby {
namespace {

using Table = std::vector<int>;

// How far from their place in the standings someone may be moved to avoid a repeat.
constexpr int kReachInTables = 6;

bool needs_bye(int contenders, int table_size) {
  return table_size == 2 && contenders % 2 == 1;
}

// The larger first.
std::vector<int> table_sizes(int seated, int table_size) {
  const int tables = (seated + table_size - 1) / table_size;
  std::vector<int> sizes(tables, seated / tables);
  std::fill_n(sizes.begin(), seated % tables, seated / tables + 1);
  return sizes;
}

// Takes out the first of those who have had fewest.
std::optional<int> take_bye(std::vector<Contender>& contenders, int table_size) {
  if (!needs_bye(static_cast<int>(contenders.size()), table_size)) {
    return std::nullopt;
  }
  const auto chosen = std::ranges::min_element(
      contenders, {}, [](const Contender& one) { return std::pair(one.stayed_away, one.byes); });
  const int id = chosen->id;
  contenders.erase(chosen);
  return id;
}

// With those at the table other than `replaced`.
int meetings(int newcomer, const Table& table, const TimesMet& times_met, int replaced = -1) {
  int total = 0;
  for (const int seated : table) {
    total += seated == replaced ? 0 : times_met(newcomer, seated);
  }
  return total;
}

Table fill_table(std::list<int>& waiting, int seats, const TimesMet& times_met) {
  Table table;
  while (std::ssize(table) < seats) {
    const auto reach = std::ranges::next(waiting.begin(), std::ptrdiff_t{kReachInTables} * seats, waiting.end());
    const auto freshest =
        std::ranges::min_element(waiting.begin(), reach, {}, [&](int id) { return meetings(id, table, times_met); });
    table.push_back(*freshest);
    waiting.erase(freshest);
  }
  return table;
}

// True if a swap left fewer repeats.
bool swap_between(Table& upper, Table& lower, const TimesMet& times_met) {
  for (int& high : upper) {
    for (int& low : lower) {
      const int now = meetings(high, upper, times_met, high) + meetings(low, lower, times_met, low);
      if (now > 0 && meetings(low, upper, times_met, high) + meetings(high, lower, times_met, low) < now) {
        std::swap(high, low);
        return true;
      }
    }
  }
  return false;
}

// Filling from the top leaves the last tables no choice.
void swap_out_repeats(std::vector<Table>& tables, const TimesMet& times_met) {
  for (bool improved = true; improved;) {
    improved = false;
    for (int distance = 1; distance <= kReachInTables; ++distance) {
      for (int upper = 0; upper + distance < std::ssize(tables); ++upper) {
        improved = swap_between(tables[upper], tables[upper + distance], times_met) || improved;
      }
    }
  }
}

}  // namespace

Pairing pair_apart(std::vector<Contender> contenders, int table_size) {
  Pairing pairing{.bye = take_bye(contenders, table_size)};
  const int seated = static_cast<int>(contenders.size());
  const int tables = static_cast<int>(table_sizes(seated, table_size).size());
  pairing.tables.resize(tables);
  for (int index = 0; index < seated; ++index) {
    const int row = index / tables;
    const bool backwards = row % 2 == 1 || row == seated / tables;
    pairing.tables[backwards ? tables - 1 - index % tables : index % tables].push_back(contenders[index].id);
  }
  return pairing;
}

Pairing pair_alike(std::vector<Contender> contenders, int table_size, const TimesMet& times_met) {
  std::ranges::reverse(contenders);
  Pairing pairing{.bye = take_bye(contenders, table_size)};
  std::list<int> waiting;
  std::ranges::transform(contenders, std::front_inserter(waiting), &Contender::id);
  for (const int seats : table_sizes(static_cast<int>(contenders.size()), table_size)) {
    pairing.tables.push_back(fill_table(waiting, seats, times_met));
  }
  swap_out_repeats(pairing.tables, times_met);
  return pairing;
}

int places_going_on(int seats, int advance) {
  return std::min(advance, seats - 1);
}

int knockout_rounds(int contenders, int table_size, int advance) {
  int rounds = contenders > 1 ? 1 : 0;
  for (; contenders > table_size; ++rounds) {
    const int byes = needs_bye(contenders, table_size) ? 1 : 0;
    const std::vector<int> sizes = table_sizes(contenders - byes, table_size);
    contenders = byes;
    for (const int seats : sizes) {
      contenders += places_going_on(seats, advance);
    }
  }
  return rounds;
}

}  // namespace serpentine::lobby
