#include <serpentine/services/logs/replica_impl.hpp>
#include <serpentine/services/tournaments/tournament_log.hpp>
#include <serpentine/store/sql/tournaments.hpp>

namespace serpentine::services {

template class Replica<TournamentLog>;

store::Listing TournamentLog::listing(const State& state) {
  if (state.ended()) {
    return {};
  }
  store::Listing listing{state.status == tournament::Status::open ? state.code : "", {as_organiser(state.organiser)}};
  if (state.settings.is_public) {
    listing.members.emplace_back(kPublicTournaments);
  }
  return listing;
}

TournamentLog::Ended TournamentLog::read_ended(const TournamentId& id, store::Slice log) {
  require_intact(std::holds_alternative<tournament::Closed>(decode(log.events.back()).what),
                 "a closed log is not that of an ended tournament");
  return {id, std::move(log.events)};
}

Task<> TournamentLog::archive(sql::Database& database, const std::vector<Ended>& tournaments) {
  for (const auto& [id, events] : tournaments) {
    co_await database.change(store::tournaments::archive, id, events);
  }
}

Task<store::Slice> TournamentLog::read_archive(sql::Database& database, TournamentId id) {
  co_return store::Slice{.events = co_await database.ask(store::tournaments::archived_events, id)};
}

}  // namespace serpentine::services
