#pragma once

#include <serpentine/services/logs/replicas.hpp>
#include <serpentine/tournament/commands.hpp>
#include <serpentine/tournament/event_json.hpp>
#include <serpentine/tournament/pages.hpp>

namespace serpentine::services {

// A tournament, as a kind of log. TournamentHooks is the other half.
struct TournamentLog {
  static constexpr store::LogKind kKind = store::LogKind::tournament;
  static constexpr auto kNoun = "tournament";
  static constexpr auto kLost = "This tournament was lost.";
  static constexpr std::ptrdiff_t kMaxUnusedCopies = 500;
  static constexpr bool kRereadsArchive = true;  // There, guests who have since joined accounts are handed over.

  using State = tournament::State;
  using Event = tournament::Event;
  using Command = tournament::Command;
  using Secret = std::string;
  using Ended = std::pair<TournamentId, std::vector<std::string>>;
  using Role = tournament::Page;

  // How far a round's games had been made when a page last looked.
  struct AwaitedGames {
    int round = 0;
    std::size_t fewest_missing = 0;
    Millis progressed_at{};
    Millis looked_at{};
  };

  struct Local {
    tournament::Names names;
    tournament::Positions positions;
    std::map<GameId, Time> positions_read_at;
    std::optional<tournament::Ranking> ranking;  // Made when it is first needed, as is the next.
    std::string standings_text;
    bool pages_changed = false;  // Since they were last pushed.
    bool pushing = false;
    bool organiser_unchecked = false;

    int rounds_made = 0;  // Whose games this node knows to exist, or has given up waiting for.
    AwaitedGames awaited;
    std::optional<Mutex> running;  // Held while tending the games, which takes too long to keep readers out for.
    bool meeting_deadline = false;

    void drop_pages() {
      ranking.reset();
      standings_text.clear();
      pages_changed = true;
    }
  };

  static constexpr auto encode = tournament::encode;
  static constexpr auto decode = tournament::decode;
  static constexpr auto apply = tournament::apply;
  static constexpr auto fold = tournament::fold;
  static Secret read_secret(const std::string& stored) { return stored; }

  static bool is_closed(const State& state) { return state.closed; }
  static bool meets_deadline(const Command& command) { return std::holds_alternative<tournament::Advance>(command); }
  static store::Listing listing(const State& state);
  static bool keeps_listing(const Event& /*event*/) { return false; }

  static Ended read_ended(const TournamentId& id, store::Slice log);
  static Task<> archive(sql::Database& database, const std::vector<Ended>& tournaments);
  static Task<store::Slice> read_archive(sql::Database& database, TournamentId id);
};

extern template class Replica<TournamentLog>;
using LiveTournament = Replica<TournamentLog>;
using Tournaments = Replicas<TournamentLog>;
using TournamentHandle = Tournaments::Handle;

// Members of listings.
constexpr auto kPublicTournaments = "tournaments";

inline std::string as_organiser(const UserId& user) {
  return "organiser:" + user;
}

}  // namespace serpentine::services
