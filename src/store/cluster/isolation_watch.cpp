#include <serpentine/async/unavailable.hpp>
#include <serpentine/store/cluster/isolation_watch.hpp>

namespace serpentine::store {
namespace {

// A store counts as lost after this long without an answer, and a sign lasts as long.
constexpr Millis kStoreSilence{1500};
// Longer than a sign lasts, since nodes lose and regain a store at slightly different times.
constexpr Millis kSuspicion{2500};
// From the Sentinels' last word of a lost primary until nodes can be expected to have the next.
constexpr Millis kEndOfFailover{3000};

constexpr auto kServingName = "serpentine: serving";

}  // namespace

bool IsolationWatch::has_redis() const {
  return redis_.confirmed_within(kStoreSilence);
}

bool IsolationWatch::cut_off() const {
  return suspect_since_ && scheduler_.elapsed() - *suspect_since_ > kSuspicion && !has_both();
}

Task<> IsolationWatch::check_redis() {
  others_serve_by_redis_ = others_serve_by_redis_ && !has_both();
  judge();
  if (has_both()) {
    redis_.post({"SET", "sp:serving", "1", "PX", std::to_string(kStoreSilence.count())});
  } else if (has_redis()) {
    others_serve_by_redis_ = (co_await redis_.call_unconfirmed({"EXISTS", "sp:serving"})).number == 1;
  }
}

Task<> IsolationWatch::check_postgres() {
  bool others_serve = false;
  try {
    co_await worker_.run([&, serving = has_redis()] { others_serve = exchange_signs_in_postgres(serving); });
    has_postgres_ = true;
  } catch (const Unavailable&) {
    has_postgres_ = false;
  }
  others_serve_by_postgres_ = others_serve;
  judge();
}

// The sign is the connection's name, which costs no write and goes when the node does.
bool IsolationWatch::exchange_signs_in_postgres(bool serving) {
  try {
    if (!connection_) {
      connection_.emplace(postgres_url_, kStoreSilence);
    }
    const sql::Rows rows = connection_->query(
        "SELECT count(*), set_config('application_name', $1, false) FROM pg_stat_activity "
        "WHERE datname = current_database() AND application_name = $2 AND pid <> pg_backend_pid() "
        "AND query_start > now() - $3 * interval '1 millisecond'",
        {serving ? kServingName : "serpentine: waiting for Redis", kServingName, kStoreSilence.count()});
    return rows[0][0].integer() > 0;
  } catch (...) {
    connection_.reset();
    throw;
  }
}

void IsolationWatch::judge() {
  const Millis now = scheduler_.elapsed();
  if (redis_.sentinels().report_a_failure()) {
    failure_reported_at_ = now;
  }
  bool suspect = false;
  if (has_redis()) {
    suspect = !has_postgres_ && others_serve_by_redis_;
  } else if (has_postgres_) {
    // With the Sentinels gone too there is no failover to wait for, on this side at least.
    suspect = others_serve_by_postgres_ || redis_.sentinels().are_out_of_reach();
  } else {
    // One machine may have held PostgreSQL and the primary, or PostgreSQL and the replica.
    suspect = now - failure_reported_at_ > kEndOfFailover && !redis_.has_sound_primary(kStoreSilence);
  }
  suspect_since_ = suspect ? suspect_since_.value_or(now) : std::optional<Millis>();
}

}  // namespace serpentine::store
