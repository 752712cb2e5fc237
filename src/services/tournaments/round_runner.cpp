#include <serpentine/async/at_once.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/tournaments/round_runner.hpp>
#include <serpentine/store/sql/ratings.hpp>
#include <serpentine/tournament/decide.hpp>
#include <serpentine/tournament/fixtures.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kTablesAtOnce = 64;

// Any that are left are taken at the next deadline, which is then at once.
constexpr int kMaxStepsAtOnce = 4;

}  // namespace

Task<std::set<GameId>> games_not_live(Context& context, const tournament::State& state) {
  const std::vector<GameId> games = state.unfinished_games();
  const store::Heads heads = co_await context.log().heads(games);
  std::set<GameId> missing;
  for (std::size_t index = 0; index < games.size(); ++index) {
    if (heads.versions[index] == 0) {
      missing.insert(games[index]);
    }
  }
  co_return missing;
}

Task<> RoundRunner::run(LiveTournament& copy) {
  Mutex& running = copy.local.running ? *copy.local.running : copy.local.running.emplace(context_.scheduler);
  const auto turn = co_await running.lock();
  for (int step = 0; step < kMaxStepsAtOnce && co_await refresh_and_expel(copy); ++step) {
    if (tournament::is_due_to_start(*copy.state(), context_.now())) {
      co_await start(copy, copy.state()->organiser);
    } else if (copy.state()->round_is_under_way() && !copy.state()->closed) {
      co_await tend_round(copy);
    }
    if (!(co_await copy.execute(tournament::Advance{})).value_or(false)) {
      co_return;
    }
  }
}

// Every start and pairing comes by here, so a ban counts even if no node was running when it was made.
Task<Refusable<void>> RoundRunner::refresh_and_expel(LiveTournament& copy) {
  const Refusable<void> found = co_await copy.refresh();
  tournament::Expel expel = found ? tournament::expulsion_due(*copy.state(), context_.banned) : tournament::Expel();
  co_return expel.users.empty() ? found : (co_await copy.execute(std::move(expel))).transform([](bool) {});
}

Task<Refusable<bool>> RoundRunner::start(LiveTournament& copy, UserId by) {
  if (const Refusable<void> found = co_await refresh_and_expel(copy); !found) {
    co_return tl::unexpected(found.error());
  }
  const tournament::State& state = *copy.state();
  tournament::Start start{.by = std::move(by)};
  if (state.settings.seeding == tournament::Seeding::rating && start.by == state.organiser && !state.seeded) {
    for (const tournament::Entrant& entrant : state.entrants) {
      start.ratings.emplace(entrant.id, 0);
    }
    co_await context_.database().read([&](sql::Connection& connection) {
      for (auto& [user, rating] : start.ratings) {
        rating = store::ratings::of(connection, user).hundredths;
      }
    });
  }
  co_return co_await copy.execute(std::move(start));
}

Task<> RoundRunner::tend_round(LiveTournament& copy) {
  const int round = copy.state()->round();
  std::set<GameId> not_live = co_await games_not_live(context_, *copy.state());
  // A game that has been set aside will never reach the archive, so it counts as no longer live.
  std::ranges::move(co_await context_.log().logs_of(kDamagedLogs), std::inserter(not_live, not_live.end()));
  if (!copy.state() || copy.state()->round() != round) {
    co_return;
  }
  const std::vector<Errand> errands = errands_for(copy, not_live);
  tournament::Report report{.orders_relayed = copy.state()->orders};
  const auto run_one = [&](std::size_t index) { return carry_out(errands[index], report); };
  if (co_await survives_outage(at_once(errands.size(), kTablesAtOnce, run_one))) {
    copy.local.rounds_made = round;
  } else {
    report.orders_relayed.reset();
  }
  if (!errands.empty()) {
    co_await copy.execute(std::move(report));
  }
}

auto RoundRunner::errands_for(const LiveTournament& copy, const std::set<GameId>& not_live) const
    -> std::vector<Errand> {
  const tournament::State& state = *copy.state();
  std::vector<Errand> errands;
  for (const tournament::Table& table : state.rounds.back().tables) {
    Errand errand{.game = table.game};
    // A cancelled game is made too, and then ended, or another node could still make it and leave it running.
    if (not_live.contains(table.game) && !table.finished() && (!state.ended() || table.awaits_orders)) {
      const tournament::Timings timings{context_.config.hold_seconds, context_.config.start_after};
      errand.opening = tournament::opening_for(state, table, copy.secret(), timings);
    }
    if (table.awaits_orders) {
      errand.orders = tournament::orders_for(state, table);
    }
    if (errand.opening || errand.orders) {
      errands.push_back(std::move(errand));
    }
  }
  return errands;
}

Task<> RoundRunner::carry_out(const Errand& errand, tournament::Report& report) {
  const GameHandle game = games_.acquire(errand.game);
  if (errand.opening) {
    const Refusable<void> found = co_await game->refresh();
    if (!found && found.error().code == Code::damaged) {
      const StoredLog log = co_await read_log<GameLog>(context_, errand.game);
      report.finishes[errand.game] = tournament::finishes_of_damaged(log.events, errand.opening->seats.size());
      co_return;
    }
    if (!found) {
      co_await creator_.create(*errand.opening, {.calls_players = !errand.orders || !errand.orders->cancelled});
    } else if (game->archived()) {
      report.finishes[errand.game] = tournament::finishes_of(*game->state());
      co_return;
    }
  }
  if (errand.orders) {
    const bool told = (co_await game->execute(*errand.orders)).has_value();
    if (!told || (game->state()->status == table::Status::waiting && !errand.orders->leavers.empty())) {
      report.orders_relayed.reset();
    }
  }
}

}  // namespace serpentine::services
