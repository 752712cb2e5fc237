#include <serpentine/async/log.hpp>
#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/logs/deadlines.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::services {

Task<> Deadlines::poll() {
  const Time asked_at = context_.now();
  report_clock_step(asked_at);
  context_.store_delays.report_calls_under_way();
  const int room = kMaxReviewsAtOnce - static_cast<int>(reviewing_.size());
  store::DueLogs due;
  try {
    due = co_await context_.store_delays.measure(context_.log().claim_due(asked_at, room));
  } catch (const Unavailable&) {
    uptime_.note_failure(context_.now());
    throw;
  }
  uptime_.note_poll(asked_at, context_.now(), due.serving_since);
  for (store::LogId& id : due.ids) {
    // Users whose node has died come this way too.
    if ((is_public_id(id) || store::tournaments::in_log(id)) && reviewing_.count(id) < kMaxReviewsOfOneLog) {
      context_.tasks.spawn(review(std::move(id)));
    }
  }
}

void Deadlines::report_clock_step(Time now) {
  const Time origin = now - context_.scheduler.elapsed();
  const Millis step = origin - std::exchange(clock_origin_, origin).value_or(origin);
  if (std::chrono::abs(step) > kClockTolerance) {
    log_warning("clock_stepped", {{"by_ms", step.count()}});
  }
}

Task<> Deadlines::review(store::LogId id) {
  const auto entry = reviewing_.insert(id);
  const OnExit done([&] { reviewing_.erase(entry); });
  try {
    const std::optional<TournamentId> tournament = store::tournaments::in_log(id);
    co_await (tournament ? round_runner_.meet_deadline(*tournament) : commands_.meet_deadline(cache_.acquire(id)));
  } catch (const Unavailable& error) {
    // The claim lapses, and the deadline comes round again.
    log_warning("store_unavailable", {{"error", error.what()}});
  }
}

}  // namespace serpentine::services
