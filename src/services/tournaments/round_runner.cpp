#include <serpentine/async/at_once.hpp>
#include <serpentine/async/on_exit.hpp>
#include <serpentine/services/outage.hpp>
#include <serpentine/services/tournaments/round_runner.hpp>
#include <serpentine/store/sql/ratings.hpp>

namespace serpentine::services {
namespace {

constexpr std::size_t kTablesAtOnce = 64;

// Any that are left are taken at the next deadline, which is then at once.
constexpr int kMaxStepsAtOnce = 4;

}  // namespace

Task<> RoundRunner::meet_deadline(TournamentId id) {
  const TournamentHandle copy = tournaments_.acquire(id);
  // A large round can take longer to set up than a claim lasts.
  if (std::exchange(copy->tick_queued, true)) {
    co_return;
  }
  const OnExit done([&] { copy->tick_queued = false; });
  co_await direct(copy);
}

Task<> RoundRunner::direct(TournamentHandle copy) {
  const auto turn = co_await copy->directing.lock();
  for (int step = 0; step < kMaxStepsAtOnce && co_await tournaments_.current(copy->id); ++step) {
    if (tournament::is_due_to_start(*copy->state, context_.now())) {
      co_await start(copy, copy->state->organiser);
    } else if (copy->state->round_is_under_way() && !copy->state->closed) {
      co_await tend_round(copy);
    }
    if (!(co_await tournaments_.execute(copy, tournament::Advance{})).value_or(false)) {
      co_return;
    }
  }
}

Task<> RoundRunner::make_games(TournamentHandle copy) {
  const auto may_be_missing = [&] {
    const std::optional<tournament::State>& state = copy->state;
    return state && !state->ended() && state->round_is_under_way() && copy->rounds_made < state->round();
  };
  if (may_be_missing()) {
    const auto turn = co_await copy->directing.lock();
    if (may_be_missing()) {
      co_await tend_round(copy);
    }
  }
}

Task<Refusable<bool>> RoundRunner::start(TournamentHandle copy, UserId by) {
  const tournament::State& state = copy->state.value();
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
  co_return co_await tournaments_.execute(std::move(copy), std::move(start));
}

Task<> RoundRunner::tend_round(const TournamentHandle& copy) {
  const int round = copy->state->round();
  std::vector<int> unfinished;
  std::vector<store::LogId> games;
  for (int index = 0; index < std::ssize(copy->state->rounds.back().tables); ++index) {
    if (const tournament::Table& table = copy->state->rounds.back().tables[index]; !table.finished()) {
      unfinished.push_back(index);
      games.push_back(table.game);
    }
  }
  store::Heads heads = co_await context_.log().heads(games);
  // A game that has been set aside will never reach the archive, so it counts as no longer live.
  for (const store::LogId& damaged : co_await context_.log().logs_of(kDamagedLogs)) {
    if (const auto found = std::ranges::find(games, damaged); found != games.end()) {
      heads.versions[found - games.begin()] = 0;
    }
  }
  if (!copy->state || copy->state->round() != round) {
    co_return;
  }
  std::vector<Errand> errands = errands_for(*copy, unfinished, heads);
  tournament::Report report{.orders_relayed = copy->state->orders};
  try {
    co_await at_once(errands.size(), kTablesAtOnce, [&](std::size_t index) { return run(errands[index], report); });
    copy->rounds_made = round;
  } catch (const Unavailable& error) {
    log_warning("store_unavailable", {{"error", error.what()}});
    report.orders_relayed.reset();
  }
  if (!errands.empty()) {
    co_await tournaments_.execute(copy, std::move(report));
  }
}

std::vector<RoundRunner::Errand> RoundRunner::errands_for(const LiveTournament& copy, const std::vector<int>& tables,
                                                          const store::Heads& heads) const {
  const tournament::State& state = *copy.state;
  std::vector<Errand> errands;
  for (std::size_t index = 0; index < tables.size(); ++index) {
    const tournament::Table& table = state.rounds.back().tables[tables[index]];
    Errand errand{.game = table.game};
    // A cancelled game is made too, and then ended, or another node could still make it and leave it running.
    if (heads.versions[index] == 0 && !table.finished() && (!state.ended() || table.awaits_orders)) {
      const tournament::Timings timings{context_.config.hold_seconds, context_.config.start_after};
      errand.opening = tournament::opening_for(state, table, copy.secret, timings);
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

Task<> RoundRunner::run(const Errand& errand, tournament::Report& report) {
  if (errand.opening) {
    const auto game = co_await games_.current(errand.game);
    if (!game && game.error().code == Code::damaged) {
      const GameSlice slice = co_await GameReader(context_).read(errand.game);
      report.finishes[errand.game] = tournament::finishes_of_damaged(slice.events, errand.opening->seats.size());
      co_return;
    }
    if (!game) {
      co_await open_game(*errand.opening, !errand.orders || !errand.orders->cancelled);
    } else if ((*game)->archived) {
      report.finishes[errand.game] = tournament::finishes_of(*(*game)->state);
      co_return;
    }
  }
  if (errand.orders) {
    const GameHandle game = games_.acquire(errand.game);
    const bool told = (co_await commands_.execute(errand.game, *errand.orders)).has_value();
    if (!told || (game->state->status == table::Status::waiting && !errand.orders->leavers.empty())) {
      report.orders_relayed.reset();
    }
  }
}

Task<> RoundRunner::open_game(const tournament::Opening& opening, bool announce) {
  const GameId& id = opening.created.id;
  // So that whoever learns of the game from their list finds it whole.
  const GameHandle game = games_.acquire(id);
  const auto turn = co_await game->mutex.lock();
  const table::Decision opened = table::open_room(opening.created, opening.seats, context_.now());
  if (co_await context_.log().create(new_log(opened, opening.seed, context_.config.pace)) != store::Creation::created) {
    co_return;
  }
  ++context_.counters.games_created;
  if (!announce) {
    co_return;
  }
  const TournamentId& tournament = opening.created.settings.fixture->tournament;
  for (const table::Member& member : opened.state.members) {
    user_sockets_.tell(member.user, {{"type", "matched"}, {"game", id}, {"tournament", tournament}});
  }
}

}  // namespace serpentine::services
