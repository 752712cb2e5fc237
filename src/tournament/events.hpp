#pragma once

#include <serpentine/table/events.hpp>

// Events are stored for good: a type's, field's or enumerator's name is part of the stored format.
namespace serpentine::tournament {

// A user's id, or "bot-" and a number.
using EntrantId = std::string;

BOOST_DEFINE_ENUM_CLASS(Format, knockout, swiss)
BOOST_DEFINE_ENUM_CLASS(Seeding, lot, rating)
BOOST_DEFINE_ENUM_CLASS(Exit, withdrawn, removed)
BOOST_DEFINE_ENUM_CLASS(CancelReason, organiser, too_few_players, expired)

struct Settings {
  Board board;
  RuleSet rules;
  std::string name;
  Format format = Format::knockout;
  int table_size = 4;
  int advance = 1;
  int rounds = 3;
  int turn_seconds = 30;
  int round_seconds = 900;
  int break_seconds = 5;
  Seeding seeding = Seeding::lot;
  bool is_public = false;
  std::optional<Time> starts_at;
};

struct Created {
  static constexpr auto kType = "created";
  TournamentId id;
  std::string code;
  UserId organiser;
  Settings settings;
};

struct Entered {
  static constexpr auto kType = "entered";
  EntrantId id;
  std::optional<BotLevel> bot;
  std::optional<std::string> bot_name;
};

struct Left {
  static constexpr auto kType = "left";
  EntrantId id;
  Exit how = Exit::withdrawn;
};

// Later events name an entrant by their index here, which is their seed less one.
struct Started {
  static constexpr auto kType = "started";
  std::vector<EntrantId> seeding;
};

struct Seating {
  GameId game;
  std::vector<int> entrants;
};

struct Paired {
  static constexpr auto kType = "paired";
  std::vector<Seating> tables;
  std::optional<int> bye;
};

// What a seat's game came to in the tournament.
struct Result {
  int place = 0;
  int position = 0;
  bool no_show = false;
  int points = 0;
  bool goes_on = false;
};

// Of a table in the latest round.
struct Reported {
  static constexpr auto kType = "reported";
  int table = 0;
  std::vector<Result> results;
};

struct Paused {
  static constexpr auto kType = "paused";
};

struct Resumed {
  static constexpr auto kType = "resumed";
};

struct Cancelled {
  static constexpr auto kType = "cancelled";
  CancelReason reason = CancelReason::organiser;
};

// The games in play have been told of every pause, departure and cancellation so far.
struct Relayed {
  static constexpr auto kType = "relayed";
};

// The wall clock was set back during a break, which starts afresh.
struct ClocksReset {
  static constexpr auto kType = "clocks_reset";
};

// Always the last event, also of a tournament that was cancelled.
struct Closed {
  static constexpr auto kType = "closed";
};

using Happening = std::variant<Created, Entered, Left, Started, Paired, Reported, Paused, Resumed, Cancelled, Relayed,
                               ClocksReset, Closed>;

struct Event {
  Time at;
  Happening what;
};

}  // namespace serpentine::tournament
