#include <serpentine/services/logs/archiver.hpp>
#include <serpentine/services/logs/set_aside.hpp>
#include <serpentine/tournament/event_json.hpp>

namespace serpentine::services {

Task<> Archiver::drain() {
  while (!context_.stopping) {
    std::vector<store::ClosedLog> closed = co_await context_.log().claim_closed(context_.now(), kGamesPerClaim);
    if (closed.empty()) {
      co_return;
    }
    Batch batch;
    for (store::ClosedLog& log : closed) {
      co_await take(batch, std::move(log));
      if (batch.events >= kEventsPerTransaction) {
        co_await flush(std::exchange(batch, {}));
      }
    }
    co_await flush(std::move(batch));
  }
}

// A damaged log stays where it is, and does not hold up the others.
Task<> Archiver::take(Batch& batch, store::ClosedLog log) {
  std::string problem;
  try {
    const std::optional<TournamentId> tournament = store::tournaments::in_log(log.id);
    co_return co_await (tournament ? archive_tournament(*tournament, log) : add(batch, log));
  } catch (const DamagedLog& error) {
    problem = error.what();
  }
  co_await set_aside(context_, log.id, std::move(problem));
}

Task<> Archiver::add(Batch& batch, store::ClosedLog log) {
  store::Slice slice = co_await context_.log().read(log.id, 0, store::kAllEvents);
  if (slice.version > 0) {
    std::optional<table::History> history;
    co_await context_.scheduler.compute([&] { history = table::read_history(slice.events); });
    require_intact(history->state.id == log.id && history->state.ended(), "a closed log is not that of an ended game");
    batch.events += slice.events.size();
    batch.games.push_back({{std::move(slice.secret), std::move(slice.events)}, std::move(*history)});
  }
  batch.logs.push_back(std::move(log));
}

Task<> Archiver::archive_tournament(const TournamentId& id, store::ClosedLog log) {
  const store::Slice slice = co_await context_.log().read(log.id, 0, store::kAllEvents);
  if (slice.version > 0) {
    require_intact(std::holds_alternative<tournament::Closed>(tournament::decode(slice.events.back()).what),
                   "a closed log is not that of an ended tournament");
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
