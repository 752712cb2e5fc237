#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/logs/log_chores.hpp>

namespace serpentine::services {
namespace {

constexpr int kMaxDeadlinesAtOnce = 500;
constexpr int kClosedLogsPerClaim = 16;
constexpr Millis kDamagedRereadInterval = std::chrono::minutes{1};

// On a slow store a claim lapses while it is being met, and more of them would queue up ahead of the players' rolls.
constexpr std::size_t kMaxDeadlinesOfOneLog = 2;

}  // namespace

AnyReplicas& LogChores::replicas_of(const store::LogName& name) const {
  return **std::ranges::find(kinds_, name.kind, &AnyReplicas::kind);
}

Task<> LogChores::meet_deadlines() {
  const Time asked_at = context_.now();
  report_clock_step(asked_at);
  context_.store_delays.report_calls_under_way();
  const int room = kMaxDeadlinesAtOnce - static_cast<int>(meeting_deadlines_.size());
  store::DueLogs due;
  try {
    due = co_await context_.store_delays.measure(context_.log().claim_due(asked_at, room));
  } catch (const Unavailable&) {
    context_.uptime.note_failure(context_.now());
    throw;
  }
  context_.uptime.note_poll(asked_at, context_.now(), due.serving_since);
  for (const store::LogId& log : due.ids) {
    // The channels of users whose node has died come this way too.
    const std::optional<store::LogName> name = store::name_of_log(log);
    if (name && meeting_deadlines_.count(log) < kMaxDeadlinesOfOneLog) {
      // After a failure the claim lapses, and the deadline comes round again.
      context_.tasks.spawn(despite_outage(meet_deadline(log, *name)));
    }
  }
}

Task<> LogChores::meet_deadline(store::LogId log, store::LogName name) {
  const auto entry = meeting_deadlines_.insert(std::move(log));
  const OnExit done([&] { meeting_deadlines_.erase(entry); });
  co_await replicas_of(name).meet_deadline(name.id);
}

void LogChores::report_clock_step(Time now) {
  const Time origin = now - context_.scheduler.elapsed();
  const Millis step = origin - std::exchange(clock_origin_, origin).value_or(origin);
  if (std::chrono::abs(step) > kClockTolerance) {
    log_warning("clock_stepped", {{"by_ms", step.count()}});
  }
}

Task<> LogChores::archive_closed() {
  for (bool more = true; more && !context_.stopping;) {
    const auto closed = co_await context_.log().claim_closed(context_.now(), kClosedLogsPerClaim);
    for (AnyReplicas* replicas : kinds_) {
      std::vector<store::ClosedLog> own;
      std::ranges::copy_if(closed, std::back_inserter(own), [&](const store::ClosedLog& log) {
        const std::optional<store::LogName> name = store::name_of_log(log.id);
        return name && name->kind == replicas->kind();
      });
      co_await replicas->archive(std::move(own));
    }
    more = !closed.empty();
  }
}

Task<> LogChores::check_copies() {
  for (AnyReplicas* replicas : kinds_) {
    co_await despite_outage(replicas->check());
  }
}

Task<> LogChores::reread_damaged() {
  for (const store::LogId& log : co_await context_.log().logs_of(kDamagedLogs)) {
    const Millis now = context_.scheduler.elapsed();
    if (!damaged_read_at_.contains(log) || now - damaged_read_at_[log] >= kDamagedRereadInterval) {
      const store::LogName name = store::name_of_log(log).value();
      co_await replicas_of(name).bring_back(name.id);
      damaged_read_at_[log] = now;
    }
  }
}

void LogChores::hear(store::Appended appended) {
  if (const std::optional<store::LogName> name = store::name_of_log(appended.id)) {
    replicas_of(*name).hear(name->id, std::move(appended));
  }
}

}  // namespace serpentine::services
