#include <numeric>

#include <serpentine/async/log.hpp>
#include <serpentine/fairness/verify.hpp>
#include <serpentine/services/games/dice_auditor.hpp>

namespace serpentine::services {
namespace {

std::optional<std::string> problem_in(const store::StoredGame& game) {
  try {
    return find_problem(table::make_record(table::read_history(game.events), ServerSeed::from_hex(game.server_seed)));
  } catch (const std::exception& error) {
    return error.what();
  }
}

// Lucky games end first, so the throws counted are a fair sample only once they far outnumber those still in play.
bool is_fair_sample(const FaceCounts& counts, const Games& games) {
  constexpr std::int64_t kCountedForEachInPlay = 20;
  std::int64_t in_play = 0;
  for (const GameHandle& game : games.where([](const LiveGame& one) { return one.state() && !one.state()->ended(); })) {
    in_play += game->state()->turn();
  }
  return std::reduce(counts.begin(), counts.end()) >= kCountedForEachInPlay * in_play;
}

}  // namespace

Task<> DiceAuditor::audit() {
  while (!context_.stopping) {
    const auto subject = co_await ledger_.claim_investigation(context_.now());
    if (!subject) {
      break;
    }
    co_await investigate(*subject);
  }
  co_await test_all_throws();
}

Task<> DiceAuditor::investigate(const std::string& subject) {
  const auto user = subject == store::kServerSubject ? std::nullopt : std::optional{subject};
  int verified = 0;
  int failed = 0;
  for (const GameId& id : co_await archive_.recent_games(user, kMaxGamesPerInvestigation)) {
    if (context_.stopping) {
      co_return;
    }
    const store::StoredGame game = (co_await archive_.read(id)).value();
    std::optional<std::string> problem;
    co_await context_.scheduler.compute([&] { problem = problem_in(game); });
    ++(problem ? failed : verified);
    if (problem) {
      ++context_.counters.dice_alerts;
      log_error("game_failed_verification", {{"game", loggable_id(id)}, {"problem", *problem}});
    }
  }
  co_await ledger_.close_investigation(subject, verified, failed);
  ++context_.counters.dice_investigations;
  log_info("dice_investigated", {{"subject", subject}, {"verified", verified}, {"failed", failed}});
}

Task<> DiceAuditor::test_all_throws() {
  const store::DiceStatistics all = co_await ledger_.statistics(store::kServerSubject);
  for (const FaceCounts& counts : all.dice) {
    if (is_proven_crooked(counts) && is_fair_sample(counts, games_) && reported_dice_.insert(counts.size()).second) {
      ++context_.counters.dice_alerts;
      log_error("dice_are_not_fair", {{"faces", std::ssize(counts)}});
    }
  }
}

}  // namespace serpentine::services
