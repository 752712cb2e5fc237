#include <algorithm>

#include <fmt/core.h>

#include <serpentine/table/seating.hpp>
#include <serpentine/tournament/decide.hpp>
#include <serpentine/tournament/rounds.hpp>

namespace serpentine::tournament {
namespace {

// Entering, leaving and pausing can be repeated at will; these keep a log from growing without end.
constexpr Version kMaxEventsWhileOpen = Version{5} * kMaxEntrants;
constexpr int kMaxPauseChanges = 400;

using Happenings = std::vector<Happening>;

Refusable<void> require_organiser(const State& state, const UserId& user) {
  if (state.organiser != user) {
    return refuse(Code::not_host, "Only the organiser can do that.");
  }
  return {};
}

Refusable<void> require_open(const State& state) {
  if (state.status != Status::open) {
    return refuse(Code::already_started, state.ended() ? "This tournament has ended." : "This tournament has started.");
  }
  return {};
}

Refusable<void> require_unended(const State& state) {
  if (state.ended()) {
    return refuse(Code::not_playing, "This tournament has ended.");
  }
  return {};
}

Refusable<void> require_room_for(const State& state, int newcomers) {
  return require_open(state).and_then([&]() -> Refusable<void> {
    if (std::ssize(state.entrants) + newcomers > kMaxEntrants) {
      return refuse(Code::room_full, fmt::format("A tournament can have {} entrants.", kMaxEntrants));
    }
    if (state.version >= kMaxEventsWhileOpen) {
      return refuse(Code::too_large, "Too many have entered and left this tournament. It takes no more.");
    }
    return {};
  });
}

std::optional<Time> end_of_life(const State& state) {
  if (state.status == Status::open) {
    const std::optional<Time>& start = state.settings.starts_at;
    return start ? *start + kWaitForSecondEntrant : state.created_at + kMaxTimeOpen;
  }
  return state.paused() ? std::optional{state.progressed_at + kMaxPause} : std::nullopt;
}

// Nobody could enter or resume during an outage, so some time is allowed after one.
std::optional<Time> expiry(const State& state, const World& world) {
  return end_of_life(state).transform(
      [&](Time at) { return std::max(at, world.serving_since + kWaitForSecondEntrant); });
}

struct Decider {
  const State& state;
  const World& world;

  Decision operator()(const Enter& enter) const {
    if (state.barred.contains(enter.user)) {
      return refuse(Code::not_allowed, "The organiser has removed you from this tournament.");
    }
    if (const Entrant* entrant = state.entrant(enter.user); entrant != nullptr && !entrant->exit) {
      return {};
    }
    return require_room_for(state, 1).transform([&] { return Happenings{Entered{enter.user}}; });
  }

  Decision operator()(const Leave& leave) const {
    const Entrant* entrant = state.entrant(leave.user);
    if (entrant == nullptr) {
      return refuse(Code::not_seated, "You have not entered this tournament.");
    }
    if (!entrant->contends()) {
      return {};
    }
    return require_unended(state).transform([&] { return Happenings{Left{leave.user, Exit::withdrawn}}; });
  }

  Decision operator()(const AddBots& add) const {
    const auto allowed = require_organiser(state, add.by).and_then([&] { return require_room_for(state, add.count); });
    return allowed.and_then([&]() -> Decision {
      const auto is_bot = [](const Entrant& entrant) { return entrant.bot.has_value(); };
      if (std::ranges::count_if(state.entrants, is_bot) + add.count > kMaxBots) {
        return refuse(Code::room_full, fmt::format("A tournament can have {} bots.", kMaxBots));
      }
      Happenings bots;
      for (int number = state.bots_named; number < state.bots_named + add.count; ++number) {
        bots.emplace_back(Entered{fmt::format("bot-{}", number + 1), add.level, table::bot_name(number)});
      }
      return bots;
    });
  }

  Decision operator()(const Remove& remove) const {
    const auto allowed = require_organiser(state, remove.by).and_then([&] { return require_unended(state); });
    return allowed.and_then([&]() -> Decision {
      if (state.barred.contains(remove.entrant)) {
        return {};
      }
      if (state.entrant(remove.entrant) == nullptr) {
        return refuse(Code::not_found, "That player is not in this tournament.");
      }
      return Happenings{Left{remove.entrant, Exit::removed}};
    });
  }

  Decision operator()(const Expel& expel) const {
    Happenings exits;
    for (const UserId& user : expel.users) {
      const Entrant* entrant = state.entrant(user);
      if (!state.ended() && entrant != nullptr && entrant->exit != Exit::removed) {
        // Before the start they are not barred, so that they can enter again if the ban is lifted.
        exits.emplace_back(Left{user, state.seeded ? Exit::removed : Exit::withdrawn});
      }
    }
    return exits;
  }

  Decision operator()(const Start& start) const {
    const auto allowed = require_organiser(state, start.by).and_then([&] { return require_open(state); });
    return allowed.and_then([&]() -> Decision {
      if (state.entrants.size() < 2) {
        return refuse(Code::too_few_players, "A tournament needs two entrants. Share the link or add a bot.");
      }
      return Happenings{draw_seeds(state, start.ratings, world.secret)};
    });
  }

  Decision operator()(const SetPaused& set) const {
    const auto allowed = require_organiser(state, set.by).and_then([&] { return require_unended(state); });
    return allowed.and_then([&]() -> Decision {
      if (state.status == Status::open) {
        return refuse(Code::not_playing, "This tournament has not started yet.");
      }
      if (set.paused == state.paused()) {
        return {};
      }
      if (state.pause_changes >= kMaxPauseChanges) {
        return refuse(Code::too_large, "This tournament has been paused too many times.");
      }
      return set.paused ? Happenings{Paused{}} : Happenings{Resumed{}};
    });
  }

  Decision operator()(const Cancel& cancel) const {
    return require_organiser(state, cancel.by).and_then([&]() -> Decision {
      if (state.status == Status::cancelled) {
        return {};
      }
      return require_unended(state).transform([] { return Happenings{Cancelled{CancelReason::organiser}}; });
    });
  }

  Decision operator()(const Report& report) const {
    Happenings news;
    const bool takes_results = state.round_is_under_way() && !state.ended();
    for (int index = 0; takes_results && index < std::ssize(state.rounds.back().tables); ++index) {
      const Table& table = state.rounds.back().tables[index];
      if (const auto found = report.finishes.find(table.game); found != report.finishes.end() && !table.finished()) {
        news.emplace_back(score_table(state, index, found->second));
      }
    }
    if (report.orders_relayed == state.orders && state.has_orders_to_relay()) {
      news.emplace_back(Relayed{});
    }
    return news;
  }

  Decision operator()(const Advance& /*advance*/) const {
    if (state.closed || is_due_to_start(state, world.now)) {
      return {};
    }
    if (state.status == Status::cancelled ? !state.has_orders_to_relay() : is_decided(state)) {
      return Happenings{Closed{}};
    }
    if (const auto at = expiry(state, world); at && *at <= world.now) {
      const bool was_due = state.status == Status::open && state.settings.starts_at;
      return Happenings{Cancelled{was_due ? CancelReason::too_few_players : CancelReason::expired}};
    }
    if (next_round_at(state) && clock_went_back(state.progressed_at, world.now)) {
      return Happenings{ClocksReset{}};
    }
    if (const auto at = next_round_at(state); at && *at <= world.now) {
      return Happenings{pair_round(state, world.secret)};
    }
    return {};
  }
};

}  // namespace

Decision decide(const State& state, const Command& command, const World& world) {
  return std::visit(Decider{state, world}, command);
}

Expel expulsion_due(const State& state, const std::set<UserId>& banned) {
  Expel expel;
  for (const Entrant& entrant : state.entrants) {
    if (!state.ended() && entrant.exit != Exit::removed && banned.contains(entrant.id)) {
      expel.users.push_back(entrant.id);
    }
  }
  return expel;
}

bool is_due_to_start(const State& state, Time now) {
  const std::optional<Time>& start = state.settings.starts_at;
  return state.status == Status::open && start && *start <= now && state.entrants.size() >= 2;
}

Time next_tick(const State& state, const World& world) {
  const Time now = world.now;
  if (state.status == Status::open && state.settings.starts_at && state.entrants.size() >= 2) {
    return *state.settings.starts_at;
  }
  if (state.has_orders_to_relay()) {
    return now + kRoundPollInterval;
  }
  if (state.round_is_under_way()) {
    return now + (state.paused() ? kPausedPollInterval : kRoundPollInterval);
  }
  return expiry(state, world).value_or(next_round_at(state).value_or(now));
}

}  // namespace serpentine::tournament
