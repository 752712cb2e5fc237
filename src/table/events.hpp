#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <boost/describe/enum.hpp>

#include <serpentine/analysis/bots.hpp>
#include <serpentine/base/ids.hpp>
#include <serpentine/base/time.hpp>
#include <serpentine/rules/board.hpp>
#include <serpentine/rules/rule_set.hpp>
#include <serpentine/rules/turn_result.hpp>

namespace serpentine {

BOOST_DESCRIBE_ENUM(BotLevel, easy, medium, hard)

}  // namespace serpentine

// Events are stored for good: a type's, field's or enumerator's name is part of the stored format.
namespace serpentine::table {

BOOST_DEFINE_ENUM_CLASS(Thrower, player, clock, bot, stand_in)
BOOST_DEFINE_ENUM_CLASS(DepartureReason, resigned, missed_turns, absent, removed)
BOOST_DEFINE_ENUM_CLASS(EndReason, completed, turn_limit, abandoned, expired, time_limit, cancelled)

// A game's place in a tournament.
struct Fixture {
  std::string tournament;
  int round = 0;
  int limit_seconds = 0;
};

struct Settings {
  Board board;
  RuleSet rules;
  int capacity = 0;
  int turn_seconds = 0;  // 0: no clock
  int hold_seconds = 0;
  bool rated = false;
  bool is_public = false;  // Among strangers: it has no code, and anyone may find it.
  bool matched = false;    // Seated by the server, and so with no host. It starts by itself.
  int start_millis = 0;    // How long a matched game waits for its players' seeds.
  std::optional<Fixture> fixture;
  std::optional<UserId> board_author;  // Whose the board's text is. None: the host's, or else the organiser's.
};

struct Created {
  static constexpr auto kType = "created";
  GameId id;
  std::string code;
  std::string commitment;
  UserId host;
  Settings settings;
};

struct Seated {
  static constexpr auto kType = "seated";
  std::optional<UserId> user;
  std::optional<std::string> label;  // None: the seat goes by its owner's name, which the log never holds.
  std::optional<BotLevel> bot;
};

struct Unseated {
  static constexpr auto kType = "unseated";
  int seat = 0;
};

struct SeedSet {
  static constexpr auto kType = "seed_set";
  UserId user;
  std::string client_seed;
};

struct HostChanged {
  static constexpr auto kType = "host_changed";
  UserId user;
};

struct PresenceChanged {
  static constexpr auto kType = "presence";
  UserId user;
  bool present = false;
};

struct Started {
  static constexpr auto kType = "started";
  int first_seat = 0;
};

// A throw on which an item can be spent. The turn's move follows once the choice is made.
struct Thrown {
  static constexpr auto kType = "thrown";
  Offer offer;
  Thrower by = Thrower::player;
  std::optional<std::string> request_id;
  std::optional<Time> deadline;
};

struct Moved {
  static constexpr auto kType = "moved";
  TurnResult turn;
  Thrower by = Thrower::player;
  std::optional<std::string> request_id;
  int misses = 0;
  std::optional<Time> deadline;
};

struct StandInSeated {
  static constexpr auto kType = "stand_in";
  int seat = 0;
};

struct Departed {
  static constexpr auto kType = "departed";
  int seat = 0;
  DepartureReason reason = DepartureReason::resigned;
};

struct Removed {
  static constexpr auto kType = "removed";
  UserId user;
};

struct Locked {
  static constexpr auto kType = "locked";
  bool locked = false;
};

struct Paused {
  static constexpr auto kType = "paused";
};

struct Resumed {
  static constexpr auto kType = "resumed";
};

struct ClocksReset {
  static constexpr auto kType = "clocks_reset";
};

// The tournament's pauses and resumptions are numbered, so that one that comes late can be ignored.
struct Directed {
  static constexpr auto kType = "directed";
  int pause_changes = 0;
};

struct Ended {
  static constexpr auto kType = "ended";
  EndReason reason = EndReason::completed;
  std::vector<int> ranks;
};

using Happening = std::variant<Created, Seated, Unseated, SeedSet, HostChanged, PresenceChanged, Started, Thrown, Moved,
                               StandInSeated, Departed, Removed, Locked, Paused, Resumed, ClocksReset, Directed, Ended>;

struct Event {
  Time at;
  Happening what;

  // These say all that they change, so their messages carry no table.
  bool is_part_of_turn() const { return std::holds_alternative<Moved>(what) || std::holds_alternative<Thrown>(what); }
};

}  // namespace serpentine::table
