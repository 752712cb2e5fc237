#include <serpentine/async/log.hpp>
#include <serpentine/services/archiver.hpp>
#include <serpentine/tournament/event_json.hpp>

namespace serpentine::services {
namespace {

// A damaged log stays where it is for the operator, and does not hold up the others.
std::optional<table::History> try_read(const store::LogId& id, const std::vector<std::string>& events) {
  try {
    return table::read_history(events);
  } catch (const std::exception& error) {
    log_error("unreadable_game", {{"game", loggable_id(id)}, {"error", error.what()}});
    return std::nullopt;
  }
}

}  // namespace

Task<> Archiver::drain() {
  while (!context_.stopping) {
    std::vector<store::ClosedLog> closed = co_await context_.log().claim_closed(context_.now(), kGamesPerClaim);
    if (closed.empty()) {
      co_return;
    }
    Batch batch;
    for (store::ClosedLog& log : closed) {
      const std::optional<TournamentId> tournament = store::tournaments::in_log(log.id);
      co_await (tournament ? archive_tournament(*tournament, std::move(log)) : add(batch, std::move(log)));
      if (batch.events >= kEventsPerTransaction) {
        co_await flush(std::exchange(batch, {}));
      }
    }
    co_await flush(std::move(batch));
  }
}

Task<> Archiver::add(Batch& batch, store::ClosedLog log) {
  store::Slice slice = co_await context_.log().read(log.id, 0, store::kAllEvents);
  if (slice.version > 0) {
    std::optional<table::History> history;
    co_await context_.scheduler.compute([&] { history = try_read(log.id, slice.events); });
    // If a failover lost the ending, the game will be queued again when it ends again.
    if (!history || !history->state.ended()) {
      co_return;
    }
    batch.events += slice.events.size();
    batch.games.push_back({{std::move(slice.secret), std::move(slice.events)}, std::move(*history)});
  }
  batch.logs.push_back(std::move(log));
}

Task<> Archiver::archive_tournament(const TournamentId& id, store::ClosedLog log) {
  const store::Slice slice = co_await context_.log().read(log.id, 0, store::kAllEvents);
  if (slice.version > 0) {
    if (!std::holds_alternative<tournament::Closed>(tournament::decode(slice.events.back()).what)) {
      co_return;
    }
    co_await context_.database().write(
        [&](sql::Connection& connection) { store::tournaments::archive(connection, id, slice.events); });
  }
  co_await context_.log().forget({log});
}

Task<> Archiver::flush(Batch batch) {
  if (batch.logs.empty()) {
    co_return;
  }
  co_await archive_.store(batch.games);
  co_await context_.log().forget(std::move(batch.logs));
  context_.counters.games_archived += std::ssize(batch.games);
}

}  // namespace serpentine::services
