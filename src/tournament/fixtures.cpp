#include <algorithm>

#include <serpentine/base/crypto.hpp>
#include <serpentine/base/damaged_log.hpp>
#include <serpentine/table/event_json.hpp>
#include <serpentine/tournament/fixtures.hpp>

namespace serpentine::tournament {
namespace {

std::optional<table::Happening> try_decode(const std::string& stored) {
  try {
    return table::decode(stored).what;
  } catch (const DamagedLog&) {
    return std::nullopt;
  }
}

}  // namespace

table::Opening opening_for(const State& state, const Table& table, std::string_view secret, Timings timings) {
  std::vector<table::Seated> seats;
  bool has_people = false;
  for (const int index : table.entrants) {
    const Entrant& entrant = state.entrants[index];
    seats.push_back(entrant.bot ? table::Seated{.label = entrant.bot_name, .bot = entrant.bot}
                                : table::Seated{.user = entrant.id});
    has_people = has_people || !entrant.bot;
  }
  const table::Settings settings{.board = state.settings.board,
                                 .rules = state.settings.rules,
                                 .capacity = static_cast<int>(seats.size()),
                                 .turn_seconds = state.settings.turn_seconds,
                                 .hold_seconds = std::min(timings.hold_seconds, kMaxHoldSeconds),
                                 .is_public = state.settings.is_public,
                                 .matched = true,
                                 .start_millis = has_people ? static_cast<int>(timings.start_after.count()) : 0,
                                 .fixture = table::Fixture{state.id, state.round(), state.settings.round_seconds}};
  const ServerSeed seed = ServerSeed::from_hex(hmac_hex(secret, "seed:" + table.game));
  return {table.game, settings, std::move(seats), seed};
}

table::Direct orders_for(const State& state, const Table& table) {
  table::Direct orders{.pause_changes = state.pause_changes, .cancelled = state.status == Status::cancelled};
  for (int seat = 0; seat < std::ssize(table.entrants); ++seat) {
    if (const std::optional<Exit>& exit = state.entrants[table.entrants[seat]].exit) {
      const auto reason = exit == Exit::removed ? table::DepartureReason::removed : table::DepartureReason::resigned;
      orders.leavers.push_back({seat, reason});
    }
  }
  return orders;
}

std::vector<Finish> finishes_of(const table::State& ended_game) {
  const std::vector<int>& ranks = ended_game.ending.value().ranks;
  std::vector<Finish> finishes;
  for (int index = 0; index < ended_game.seat_count(); ++index) {
    const table::Seat& seat = ended_game.seats[index];
    finishes.push_back({.rank = ranks.empty() ? 1 : ranks[index],
                        .position = ended_game.positions[index],
                        .came = !seat.user || ended_game.member(*seat.user)->has_come,
                        .forfeited = seat.departure.has_value()});
  }
  return finishes;
}

std::vector<Finish> finishes_of_damaged(const std::vector<std::string>& stored, std::size_t seats) {
  std::vector<Finish> finishes(seats);
  std::vector<int> positions(seats);
  std::vector<int> ranks;
  for (const std::string& line : stored) {
    const std::optional<table::Happening> what = try_decode(line);
    if (!what) {
      continue;
    }
    if (const auto* moved = std::get_if<table::Moved>(&*what); moved && moved->turn.positions.size() == seats) {
      positions = moved->turn.positions;
    } else if (const auto* left = std::get_if<table::Departed>(&*what); left && std::size_t(left->seat) < seats) {
      finishes[left->seat].forfeited = true;
    } else if (const auto* ended = std::get_if<table::Ended>(&*what); ended && ended->ranks.size() == seats) {
      ranks = ended->ranks;
    }
  }
  const auto progress = [&](std::size_t seat) { return std::pair(!finishes[seat].forfeited, positions[seat]); };
  for (std::size_t seat = 0; seat < seats; ++seat) {
    int ahead = 0;
    for (std::size_t other = 0; other < seats; ++other) {
      ahead += progress(other) > progress(seat) ? 1 : 0;
    }
    finishes[seat].rank = ranks.empty() ? ahead + 1 : ranks[seat];
    finishes[seat].position = positions[seat];
  }
  return finishes;
}

}  // namespace serpentine::tournament
