#include <serpentine/async/unavailable.hpp>
#include <serpentine/base/crypto.hpp>
#include <serpentine/base/ids.hpp>
#include <serpentine/services/logs/set_aside.hpp>
#include <serpentine/services/people/deleted_authors.hpp>
#include <serpentine/services/tournaments/tournament_cache.hpp>
#include <serpentine/store/sql/tournaments.hpp>
#include <serpentine/tournament/event_json.hpp>

namespace serpentine::services {
namespace {

// A crowd that enters at once on several nodes keeps them all in conflict for a while.
constexpr Millis kTimeToAppend = std::chrono::seconds{5};
constexpr std::uint32_t kMaxBackOffMillis = 8;

// Drawing the seeds or pairing a round for more than this would hold up the loop.
constexpr std::size_t kMaxEntrantsInline = 256;

tl::unexpected<Refusal> why_missing(const LiveTournament& copy) {
  return copy.damaged ? tournament_damaged() : no_such_tournament();
}

void take_in_event(LiveTournament& copy, const tournament::Event& event) {
  tournament::apply(*copy.state, event);
  copy.ranking.reset();
  copy.standings_text.clear();
  if (std::holds_alternative<tournament::Paired>(event.what)) {
    copy.positions.clear();
  }
}

}  // namespace

store::Listing listing_for(const tournament::Settings& settings, const UserId& organiser, std::string code) {
  store::Listing listing{std::move(code), {as_organiser(organiser)}};
  if (settings.is_public) {
    listing.members.emplace_back(kPublicTournaments);
  }
  return listing;
}

TournamentHandle TournamentCache::acquire(const TournamentId& id) {
  TournamentHandle& copy = copies_[id];
  if (!copy) {
    copy = std::make_shared<LiveTournament>(id, banned_, context_.scheduler);
  }
  copy->used_at = context_.now();
  return copy;
}

Task<Refusable<TournamentHandle>> TournamentCache::current(TournamentId id) {
  if (!is_public_id(id)) {
    co_return no_such_tournament();
  }
  TournamentHandle copy = acquire(id);
  {
    const auto turn = co_await copy->mutex.lock();
    co_await catch_up(*copy);
  }
  // Every page, start and pairing comes by here, so a ban counts even if no node was running when it was made.
  if (auto expel = copy->state ? expulsion_due(*copy->state) : tournament::Expel(); !expel.users.empty()) {
    co_await execute(copy, std::move(expel));
  }
  if (!copy->state) {
    co_return why_missing(*copy);
  }
  co_return copy;
}

tournament::Expel TournamentCache::expulsion_due(const tournament::State& state) const {
  tournament::Expel expel;
  if (state.ended() || banned_.empty()) {
    return expel;
  }
  for (const tournament::Entrant& entrant : state.entrants) {
    if (entrant.exit != tournament::Exit::removed && banned_.contains(entrant.id)) {
      expel.users.push_back(entrant.id);
    }
  }
  return expel;
}

Task<store::Creation> TournamentCache::create(tournament::Created created) {
  constexpr std::size_t kSecretBytes = 32;
  const Time now = context_.now();
  co_return co_await context_.log().create({store::tournaments::log_of(created.id),
                                            random_hex(kSecretBytes),
                                            {tournament::encode({now, created})},
                                            listing_for(created.settings, created.organiser, created.code),
                                            now});
}

Task<> TournamentCache::catch_up(LiveTournament& copy) {
  if (!copy.state) {
    co_return co_await start_over(copy);
  }
  if (copy.archived) {
    co_return;
  }
  const store::Slice slice =
      co_await context_.log().read(store::tournaments::log_of(copy.id), copy.version(), store::kAllEvents);
  if (slice.epoch != copy.epoch || slice.version < copy.version()) {
    co_return co_await start_over(copy);
  }
  try {
    for (const std::string& event : slice.events) {
      take_in_event(copy, tournament::decode(event));
    }
    co_return;
  } catch (const DamagedLog&) {
    copy.state.reset();
  }
  co_await start_over(copy);
}

Task<> TournamentCache::start_over(LiveTournament& copy) {
  store::Slice slice = co_await context_.log().read(store::tournaments::log_of(copy.id), 0, store::kAllEvents);
  // In this order it is always found, since the log lets go only once the archive has it.
  if (slice.version == 0) {
    slice.events = co_await context_.database().ask(
        [&](sql::Connection& connection) { return store::tournaments::archived_events(connection, copy.id); });
  }
  std::optional<tournament::State> state;
  std::optional<std::string> problem;
  try {
    if (!slice.events.empty()) {
      co_await context_.scheduler.compute([&] { state = tournament::read_state(slice.events); });
      require_intact(slice.version > 0 || state->closed, "a tournament's end is missing");
    }
  } catch (const DamagedLog& error) {
    state.reset();
    problem = error.what();
  }
  if (state) {
    copy.organiser_unchecked = co_await erase_words_if_deleted(context_, copy.id, state->settings) == Words::unchecked;
  }
  copy.damaged = problem.has_value();
  copy.archived = state && slice.version == 0;
  copy.state = std::move(state);
  copy.secret = slice.secret;
  copy.rounds_made = 0;
  copy.epoch = slice.epoch;
  copy.ranking.reset();
  copy.standings_text.clear();
  if (problem) {
    co_await set_aside(context_, store::tournaments::log_of(copy.id), std::move(*problem));
  }
}

Task<Refusable<bool>> TournamentCache::execute(TournamentHandle copy, tournament::Command command) {
  const auto turn = co_await copy->mutex.lock();
  const Time give_up_at = context_.now() + kTimeToAppend;
  do {
    co_await catch_up(*copy);
    if (!copy->state) {
      co_return why_missing(*copy);
    }
    const tournament::Decision decision = co_await decide(*copy, command);
    // An Advance that changes nothing still puts back the deadline that was claimed for it.
    const bool sets_deadline = std::holds_alternative<tournament::Advance>(command) && !copy->archived;
    if (!decision || (decision->empty() && !sets_deadline) || co_await commit(*copy, *decision)) {
      co_return decision.transform([](const auto& happenings) { return !happenings.empty(); });
    }
    ++context_.counters.append_conflicts;
    co_await context_.scheduler.sleep(Millis{random_below(kMaxBackOffMillis)});
  } while (context_.now() < give_up_at && !context_.stopping);
  throw Unavailable("other nodes keep changing this tournament");
}

tournament::World TournamentCache::world_of(const LiveTournament& copy) const {
  return {context_.now(), copy.secret, uptime_.serving_since(context_.now())};
}

Task<tournament::Decision> TournamentCache::decide(const LiveTournament& copy, const tournament::Command& command) {
  tournament::Decision decision;
  const auto work = [&, world = world_of(copy)] { decision = tournament::decide(*copy.state, command, world); };
  const bool may_draw = std::holds_alternative<tournament::Start>(command) ||
                        (std::holds_alternative<tournament::Advance>(command) && !copy.state->round_is_under_way());
  if (may_draw && copy.state->entrants.size() > kMaxEntrantsInline) {
    co_await context_.scheduler.compute(work);
  } else {
    work();
  }
  co_return decision;
}

Task<bool> TournamentCache::commit(LiveTournament& copy, const std::vector<tournament::Happening>& happenings) {
  const tournament::State& state = *copy.state;
  const Time now = context_.now();
  // After any change the round runner looks at once, and then says when to look again.
  store::Append append{.id = store::tournaments::log_of(copy.id),
                       .epoch = copy.epoch,
                       .expected_version = state.version,
                       .deadline = happenings.empty() ? tournament::next_tick(state, world_of(copy)) : now};
  for (const tournament::Happening& what : happenings) {
    append.events.push_back(tournament::encode({now, what}));
    append.closes = std::holds_alternative<tournament::Closed>(what);
    if (std::holds_alternative<tournament::Started>(what)) {
      append.listing = listing_for(state.settings, state.organiser, "");
    } else if (append.closes || std::holds_alternative<tournament::Cancelled>(what)) {
      append.listing = store::Listing{};
    }
  }
  if (append.closes || state.closed) {
    append.deadline.reset();
  }
  if (!co_await context_.log().append(std::move(append))) {
    co_return false;
  }
  for (const tournament::Happening& what : happenings) {
    take_in_event(copy, {now, what});
  }
  co_return true;
}

void TournamentCache::forget_names(const std::set<UserId>& users, bool all_in_public) {
  for (const auto& [id, copy] : copies_) {
    const bool all = all_in_public && copy->state && copy->state->settings.is_public;
    if (std::erase_if(copy->names, [&](const auto& named) { return all || users.contains(named.first); }) > 0) {
      copy->standings_text.clear();
    }
  }
}

void TournamentCache::reread_archived(const UserId& user) {
  for (const auto& [id, copy] : copies_) {
    if (copy->state && (copy->state->organiser == user || copy->state->entrant(user) != nullptr)) {
      copy->archived = false;  // The next reader finds the log gone, and turns to the archive.
    }
  }
}

void TournamentCache::set_banned(const UserId& user, bool banned) {
  const bool changed = banned ? banned_.insert(user).second : banned_.erase(user) > 0;
  if (!changed) {
    return;
  }
  for (const auto& [id, copy] : copies_) {
    copy->names.erase(user);
    copy->ranking.reset();
    copy->standings_text.clear();
  }
}

Task<> TournamentCache::check_organisers(const std::set<UserId>& changed) {
  std::vector<TournamentHandle> doubtful;
  for (const auto& [id, copy] : copies_) {
    // One that is being loaded may have been checked just before the change.
    if (copy->state ? copy->organiser_unchecked || changed.contains(copy->state->organiser) : !changed.empty()) {
      doubtful.push_back(copy);
    }
  }
  for (const TournamentHandle& copy : doubtful) {
    const auto turn = co_await copy->mutex.lock();
    if (copy->state) {
      const Words words = co_await erase_words_if_deleted(context_, copy->id, copy->state->settings);
      copy->organiser_unchecked = words == Words::unchecked;
    }
  }
}

Task<> TournamentCache::evict_unused() {
  const bool crowded = copies_.size() > kMaxCopies;
  std::erase_if(copies_, [&](const auto& entry) {
    const TournamentHandle& copy = entry.second;
    const bool stale = !copy->state || context_.now() - copy->used_at > kUnusedLife;
    return copy.use_count() == 1 && (stale || (crowded && !copy->state->round_is_under_way()));
  });
  co_return;
}

}  // namespace serpentine::services
