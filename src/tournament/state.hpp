#pragma once

#include <set>
#include <unordered_map>

#include <serpentine/tournament/events.hpp>

namespace serpentine::tournament {

constexpr int kMaxEntrants = 4096;
constexpr int kMaxBots = 64;
constexpr int kMaxTableSize = 4;
constexpr int kMaxSwissRounds = 20;
constexpr int kMaxRoundSeconds = 86'400;
constexpr int kMaxBreakSeconds = 3600;
constexpr Millis kMaxTimeOpen = std::chrono::days{30};

// Divides evenly among the places of any table, shared ones too.
constexpr int kPointsForWin = 12;

BOOST_DEFINE_ENUM_CLASS(Status, open, running, finished, cancelled)

// Where an entrant was in one round.
struct Appearance {
  std::optional<int> table;  // None: a bye.
  int seat = 0;
};

struct Entrant {
  EntrantId id;
  std::optional<BotLevel> bot;
  std::optional<std::string> bot_name;
  std::optional<Exit> exit;
  bool knocked_out = false;
  std::vector<Appearance> appearances;  // By round. Nobody misses one and comes back.

  bool contends() const { return !exit && !knocked_out; }
};

struct Table {
  GameId game;
  std::vector<int> entrants;
  std::vector<Result> results;  // Empty until the game has ended.
  bool awaits_orders = false;

  bool finished() const { return !results.empty(); }
};

struct Round {
  std::vector<Table> tables;
  std::optional<int> bye;
  int unfinished = 0;

  bool has_one_table() const { return tables.size() == 1 && !bye; }
};

// One tournament: the fold of its events.
struct State {
  State(const Created& created, Time at);

  TournamentId id;
  std::string code;
  UserId organiser;
  Settings settings;

  Version version = 1;
  Status status = Status::open;
  std::optional<CancelReason> cancel_reason;
  bool closed = false;
  bool seeded = false;
  std::vector<Entrant> entrants;  // In the order of entry, and from the start in that of the seeds.
  std::unordered_map<EntrantId, int> indexes;
  std::set<EntrantId> barred;
  int bots_named = 0;
  std::vector<Round> rounds;
  int pause_changes = 0;
  int orders = 0;  // Counts what the games in play must be told of.

  Time created_at;
  Time progressed_at;  // The last result, pause or resumption.

  bool paused() const { return status == Status::running && pause_changes % 2 == 1; }
  bool ended() const { return status == Status::finished || status == Status::cancelled; }
  bool is_knockout() const { return settings.format == Format::knockout; }
  int round() const { return static_cast<int>(rounds.size()); }
  bool round_is_under_way() const { return !rounds.empty() && rounds.back().unfinished > 0; }
  bool has_orders_to_relay() const;
  int contenders() const;
  std::vector<GameId> unfinished_games() const;  // Of the latest round.

  const Entrant* entrant(const EntrantId& entrant_id) const;

  // Null for a bye, and for a round that the entrant was not in. Rounds count from 0 here.
  const Table* table_of(const Entrant& entrant, int round_index) const;
  const Result* result_of(const Entrant& entrant, int round_index) const;

  // From 1; 0 for someone who has played no game to its end.
  int last_round_played(const Entrant& entrant) const;
};

void apply(State& state, const Event& event);

// Of a whole log. Both throw DamagedLog for an event that cannot be where it is.
State fold(const std::vector<Event>& events);

}  // namespace serpentine::tournament
