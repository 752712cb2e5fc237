#include <serpentine/async/log.hpp>
#include <serpentine/async/on_exit.hpp>
#include <serpentine/async/unavailable.hpp>
#include <serpentine/services/timekeeper.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::services {

Task<> Timekeeper::poll() {
  const Time asked_at = context_.now();
  store::DueLogs due;
  try {
    due = co_await context_.log().claim_due(asked_at, kMaxReviewsAtOnce - reviewing_);
  } catch (const Unavailable&) {
    uptime_.note_failure(context_.now());
    throw;
  }
  uptime_.note_poll(asked_at, due.serving_since);
  for (store::LogId& id : due.ids) {
    // Users whose node has died come this way too.
    if (is_public_id(id) || store::tournaments::in_log(id)) {
      context_.tasks.spawn(review(std::move(id)));
    }
  }
}

Task<> Timekeeper::review(store::LogId id) {
  ++reviewing_;
  const OnExit done([this] { --reviewing_; });
  try {
    const std::optional<TournamentId> tournament = store::tournaments::in_log(id);
    co_await (tournament ? director_.meet_deadline(*tournament) : referee_.meet_deadline(cache_.acquire(id)));
  } catch (const Unavailable& error) {
    // The claim lapses, and the deadline comes round again.
    log_warning("store_unavailable", {{"error", error.what()}});
  }
}

}  // namespace serpentine::services
