#include <serpentine/async/log.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/services.hpp>
#include <serpentine/store/user_channels.hpp>

namespace serpentine::services {

Services::Services(Scheduler& scheduler, store::Backend& backend, Config config) : context{scheduler, backend, config} {
  backend.notifications().set_listener(this);
}

Services::~Services() {
  context.backend.notifications().set_listener(nullptr);
}

Task<> Services::start() {
  co_await despite_outage(user_changes_.poll());
  co_await log_chores_.meet_deadlines();
  const auto every = [this](Millis interval, auto chore, auto& service) {
    context.tasks.spawn(repeat(interval, std::bind_front(chore, &service)));
  };
  every(LogChores::kDeadlineInterval, &LogChores::meet_deadlines, log_chores_);
  every(LogChores::kArchiveInterval, &LogChores::archive_closed, log_chores_);
  every(LogChores::kCheckInterval, &LogChores::check_copies, log_chores_);
  every(LogChores::kCheckInterval, &LogChores::reread_damaged, log_chores_);
  every(TournamentViews::kPushInterval, &TournamentViews::push_all, tournament_views);
  every(DiceAuditor::kPollInterval, &DiceAuditor::audit, dice_auditor);
  every(Matchmaker::kPollInterval, &Matchmaker::poll, matchmaker);
  every(Reports::kPollInterval, &Reports::erase_expired, reports);
  every(UserChanges::kPollInterval, &UserChanges::poll, user_changes_);
}

void Services::on_appended(store::Appended appended) {
  log_chores_.hear(std::move(appended));
}

void Services::on_notice(const store::LogId& id, const std::string& notice) {
  if (const std::optional<store::LogName> game = store::name_of_log(id)) {
    game_followers.deliver(game->id, notice);
  } else if (const std::optional<UserId> user = store::user_of_channel(id)) {
    user_sockets.deliver(*user, notice);
  }
}

Task<> Services::stop() {
  context.stopping = true;
  co_await context.tasks.join();
}

bool Services::ready() const {
  return !context.stopping && context.uptime.healthy(context.now());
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
