#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <serpentine/base/crypto.hpp>
#include <serpentine/lobby/elo.hpp>
#include <serpentine/lobby/pairing.hpp>
#include <serpentine/tournament/rounds.hpp>
#include <serpentine/tournament/standings.hpp>

namespace serpentine::tournament {
namespace {

constexpr std::size_t kGameIdDigits = 32;

std::vector<lobby::Contender> contenders_in(const State& state, const std::vector<int>& order) {
  std::vector<lobby::Contender> contenders;
  for (const int index : order) {
    const Entrant& entrant = state.entrants[index];
    if (entrant.contends()) {
      const auto byes = std::ranges::count_if(entrant.appearances, [](const Appearance& at) { return !at.table; });
      const Result* last = state.result_of(entrant, state.round() - 1);
      contenders.push_back({index, static_cast<int>(byes), last != nullptr && last->no_show});
    }
  }
  return contenders;
}

int times_met(const Entrant& one, const Entrant& other) {
  int met = 0;
  for (std::size_t round = 0; round < one.appearances.size(); ++round) {
    const std::optional<int>& table = one.appearances[round].table;
    met += table && table == other.appearances[round].table ? 1 : 0;
  }
  return met;
}

lobby::Pairing pairing_for(const State& state) {
  std::vector<int> order(state.entrants.size());
  if (state.is_knockout() || state.rounds.empty()) {
    std::iota(order.begin(), order.end(), 0);
    return lobby::pair_apart(contenders_in(state, order), state.settings.table_size);
  }
  std::ranges::transform(rank(state).standings, order.begin(), &Standing::entrant);
  return lobby::pair_alike(contenders_in(state, order), state.settings.table_size,
                           [&](int one, int other) { return times_met(state.entrants[one], state.entrants[other]); });
}

// A stand-in may have done well for someone who never came, but they are placed below all who did.
auto merit(const Finish& finish) {
  return std::pair(finish.came, finish.came ? -finish.rank : 0);
}

Result place_and_points(const Finish& finish, const std::vector<Finish>& table) {
  const auto count = [&](auto compare) {
    return static_cast<int>(
        std::ranges::count_if(table, [&](const Finish& other) { return compare(merit(other), merit(finish)); }));
  };
  const int halves_won = 2 * count(std::less{}) + count(std::equal_to{}) - 1;
  const int halves_at_stake = 2 * (static_cast<int>(table.size()) - 1);
  return {.place = finish.came ? 1 + count(std::greater{}) : static_cast<int>(table.size()),
          .position = finish.came ? finish.position : 0,
          .no_show = !finish.came,
          .points = finish.came ? kPointsForWin * halves_won / halves_at_stake : 0};
}

}  // namespace

Started draw_seeds(const State& state, const std::map<UserId, std::int64_t>& ratings, std::string_view secret) {
  std::vector<std::tuple<std::int64_t, Digest, EntrantId>> draw;
  for (const Entrant& entrant : state.entrants) {
    const auto rated = state.settings.seeding == Seeding::rating ? ratings.find(entrant.id) : ratings.end();
    const std::int64_t rating = rated == ratings.end() ? lobby::Rating().hundredths : rated->second;
    draw.emplace_back(-rating, hmac(secret, "lot:" + entrant.id), entrant.id);
  }
  std::ranges::sort(draw);
  Started started;
  for (auto& [rating, lot, id] : draw) {
    started.seeding.push_back(std::move(id));
  }
  return started;
}

Paired pair_round(const State& state, std::string_view secret) {
  lobby::Pairing pairing = pairing_for(state);
  Paired paired{.bye = pairing.bye};
  for (std::vector<int>& entrants : pairing.tables) {
    std::string purpose = fmt::format("game:{}", state.round() + 1);
    for (const int index : entrants) {
      purpose += ':' + state.entrants[index].id;
    }
    paired.tables.push_back({hmac_hex(secret, purpose).substr(0, kGameIdDigits), std::move(entrants)});
  }
  return paired;
}

Reported score_table(const State& state, int table, const std::vector<Finish>& finishes) {
  const Round& round = state.rounds.back();
  const std::vector<int>& entrants = round.tables[table].entrants;
  Reported reported{.table = table};
  std::vector<std::tuple<int, int, int>> hopefuls;  // Of equal places, the better seed goes on.
  for (int seat = 0; seat < std::ssize(entrants); ++seat) {
    const Finish& finish = finishes.at(seat);
    const Result& result = reported.results.emplace_back(place_and_points(finish, finishes));
    if (state.is_knockout() && finish.came && !finish.forfeited && !state.entrants[entrants[seat]].exit) {
      hopefuls.emplace_back(result.place, entrants[seat], seat);
    }
  }
  std::ranges::sort(hopefuls);
  const std::size_t places = places_going_on(state, round, round.tables[table]).value_or(1);
  hopefuls.resize(std::min(hopefuls.size(), places));
  for (const auto& [place, seed, seat] : hopefuls) {
    reported.results[seat].goes_on = true;
  }
  return reported;
}

std::optional<int> places_going_on(const State& state, const Round& round, const Table& table) {
  if (!state.is_knockout() || round.has_one_table()) {
    return std::nullopt;
  }
  return lobby::places_going_on(static_cast<int>(table.entrants.size()), state.settings.advance);
}

bool is_decided(const State& state) {
  if (state.status != Status::running || state.round_is_under_way()) {
    return false;
  }
  return state.contenders() < 2 || (!state.is_knockout() && state.round() == state.settings.rounds);
}

std::optional<Time> next_round_at(const State& state) {
  if (state.status != Status::running || state.paused() || state.round_is_under_way() || is_decided(state)) {
    return std::nullopt;
  }
  return state.progressed_at + std::chrono::seconds{state.rounds.empty() ? 0 : state.settings.break_seconds};
}

int total_rounds(const State& state) {
  if (!state.is_knockout()) {
    return state.settings.rounds;
  }
  int going_on = state.contenders();
  if (state.round_is_under_way()) {
    const Round& round = state.rounds.back();
    for (const Table& table : round.tables) {
      const auto left = std::ranges::count_if(table.entrants, [&](int at) { return state.entrants[at].contends(); });
      const int places = places_going_on(state, round, table).value_or(1);
      going_on -= table.finished() ? 0 : std::max(0, static_cast<int>(left) - places);
    }
  }
  return state.round() + lobby::knockout_rounds(going_on, state.settings.table_size, state.settings.advance);
}

}  // namespace serpentine::tournament
