#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/outage.hpp>
#include <serpentine/services/services.hpp>

namespace serpentine::services {

Task<> Services::start() {
  co_await despite_outage(user_changes_.poll());
  co_await deadlines_.poll();
  context.tasks.spawn(repeat(Deadlines::kPollInterval, [this] { return deadlines_.poll(); }));
  context.tasks.spawn(repeat(GameFollowers::kCheckInterval, [this] { return game_followers.check_all(); }));
  context.tasks.spawn(repeat(TournamentCache::kEvictionInterval, [this] { return tournament_cache.evict_unused(); }));
  context.tasks.spawn(repeat(Archiver::kPollInterval, [this] { return archiver_.drain(); }));
  context.tasks.spawn(repeat(DamageWatch::kPollInterval, [this] { return damage_watch_.poll(); }));
  context.tasks.spawn(repeat(DiceAuditor::kPollInterval, [this] { return dice_auditor.audit(); }));
  context.tasks.spawn(repeat(Matchmaker::kPollInterval, [this] { return matchmaker.poll(); }));
  context.tasks.spawn(repeat(Reports::kPollInterval, [this] { return reports.erase_expired(); }));
  context.tasks.spawn(repeat(UserChanges::kPollInterval, [this] { return user_changes_.poll(); }));
}

Task<> Services::stop() {
  context.stopping = true;
  co_await context.tasks.join();
}

bool Services::ready() const {
  return !context.stopping && uptime.healthy(context.now());
}

Task<> Services::repeat(Millis interval, std::function<Task<>()> chore) {
  while (!context.stopping) {
    co_await context.scheduler.sleep(interval);
    if (context.stopping) {
      co_return;
    }
    try {
      co_await chore();
    } catch (const Unavailable& error) {
      // Some chore reads each store every second, so an outage is counted even while nobody plays.
      ++context.counters.store_failures;
      log_warning("store_unavailable", {{"error", error.what()}});
    } catch (const std::exception& error) {
      log_error("chore_failed", {{"error", error.what()}});
    }
  }
}

}  // namespace serpentine::services
