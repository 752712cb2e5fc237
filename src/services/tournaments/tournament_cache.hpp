#pragma once

#include <map>

#include <serpentine/async/mutex.hpp>
#include <serpentine/services/context.hpp>
#include <serpentine/services/logs/uptime.hpp>
#include <serpentine/tournament/decide.hpp>
#include <serpentine/tournament/views.hpp>

namespace serpentine::services {

inline tl::unexpected<Refusal> no_such_tournament() {
  return refuse(Code::not_found, "There is no such tournament. Check the link.");
}

// Members of listings.
constexpr auto kPublicTournaments = "tournaments";

inline std::string as_organiser(const UserId& user) {
  return "organiser:" + user;
}

store::Listing listing_for(const tournament::Settings& settings, const UserId& organiser, std::string code);

// This node's copy of one tournament. It is only a cache: the log is the truth.
struct LiveTournament {
  LiveTournament(TournamentId tournament_id, const tournament::Banned& banned_users, Scheduler& scheduler)
      : id(std::move(tournament_id)), banned(banned_users), mutex(scheduler), directing(scheduler) {}

  const TournamentId id;
  const tournament::Banned& banned;  // From the whole server.
  Mutex mutex;                       // Held while reading or appending to the log.
  Mutex directing;                   // Held while tending the games, which takes too long to keep readers out for.
  bool tick_queued = false;
  int rounds_made = 0;  // Whose games this node knows to exist.

  std::optional<tournament::State> state;  // None until loaded, and if there is no such tournament.
  std::string secret;
  store::Epoch epoch;
  bool archived = false;
  bool organiser_unchecked = false;
  bool damaged = false;  // So it has no state.
  Time used_at;

  // These two are dropped when the state or a ban changes.
  std::optional<tournament::Ranking> ranking;
  std::string standings_text;

  tournament::Names names;
  std::map<GameId, std::pair<Time, std::vector<int>>> positions;  // As last seen, and when.

  Version version() const { return state ? state->version : 0; }
};

using TournamentHandle = std::shared_ptr<LiveTournament>;

// Keeps this node's copies of tournaments in step with their logs, and carries out commands on them.
class TournamentCache {
 public:
  static constexpr Millis kEvictionInterval = std::chrono::seconds{2};
  static constexpr Millis kUnusedLife = std::chrono::seconds{30};
  static constexpr std::size_t kMaxCopies = 500;

  TournamentCache(Context& context, Uptime& uptime) : context_(context), uptime_(uptime) {}

  // Not yet loaded, if it is new here.
  TournamentHandle acquire(const TournamentId& id);

  // The tournament as its log has it now, once any banned entrants have been expelled.
  Task<Refusable<TournamentHandle>> current(TournamentId id);

  // Reads the whole log again. The caller holds the copy's mutex.
  Task<> start_over(LiveTournament& copy);

  Task<store::Creation> create(tournament::Created created);

  // Gives whether anything changed.
  Task<Refusable<bool>> execute(TournamentHandle copy, tournament::Command command);

  void set_banned(const UserId& user, bool banned);
  void forget_names(const std::set<UserId>& users, bool all_in_public);

  // After what the archive says of the user has changed.
  void reread_archived(const UserId& user);

  // Erases the name and the board's text where the organiser, among these users or not yet checked, has been deleted.
  Task<> check_organisers(const std::set<UserId>& changed);

  Task<> evict_unused();

 private:
  Task<> catch_up(LiveTournament& copy);
  tournament::Expel expulsion_due(const tournament::State& state) const;
  tournament::World world_of(const LiveTournament& copy) const;
  Task<tournament::Decision> decide(const LiveTournament& copy, const tournament::Command& command);
  Task<bool> commit(LiveTournament& copy, const std::vector<tournament::Happening>& happenings);

  Context& context_;
  Uptime& uptime_;
  tournament::Banned banned_;
  std::map<TournamentId, TournamentHandle> copies_;
};

}  // namespace serpentine::services
