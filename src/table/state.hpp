#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include <serpentine/rules/game_state.hpp>
#include <serpentine/table/answers.hpp>
#include <serpentine/table/events.hpp>

namespace serpentine::table {

constexpr int kMinSeats = 2;
constexpr int kMaxSeats = 8;
constexpr int kMaxTurnSeconds = 600;

// A link that flaps more often than this counts as present from then on, which bounds the log.
constexpr int kMaxAbsences = 500;

BOOST_DEFINE_ENUM_CLASS(Status, waiting, playing, finished, aborted)
BOOST_DEFINE_ENUM_CLASS(Control, human, bot, stand_in, forfeited)

// A user at the table. One device may play several seats.
struct Member {
  UserId user;
  std::string client_seed;
  bool seed_sent = false;
  bool present = false;
  Time absent_since;
  int absences = 0;
  bool has_come = false;  // Has followed the game, sent a seed or thrown.

  bool may_be_away() const { return !present || absences >= kMaxAbsences; }
};

struct Seat {
  std::optional<UserId> user;
  std::optional<std::string> label;
  std::optional<BotLevel> bot;
  bool stand_in = false;
  int misses = 0;
  std::optional<DepartureReason> departure;

  Control control() const;
};

// One online game: the fold of its events.
struct State {
  State(const Created& created, Time at);

  GameId id;
  std::string code;
  std::string commitment;
  Settings settings;

  Version version = 1;
  Status status = Status::waiting;
  UserId host;
  std::vector<Member> members;
  std::vector<Seat> seats;
  bool paused = false;
  int pause_changes = 0;  // Of its tournament.
  bool locked = false;
  std::vector<UserId> removed;
  std::set<UserId> former_members;  // Who left before the start, or were removed then.
  std::optional<int> first_seat;
  std::optional<GameState> game;
  std::optional<Offer> thrown;  // While its choice is pending.
  int choices_offered = 0;
  std::vector<int> positions;  // As the events give them.
  std::optional<Ended> ending;
  Answers answers;

  Time created_at;
  Time called_at;      // When its players were last wanted at the table: the creation, the start or a resumption.
  Time progressed_at;  // The last seating, start or move.
  Time turn_began_at;  // A choice begins afresh.
  Time clocks_from;    // No clock counts time before this: the end of the last pause or outage.
  Time changed_at;
  std::optional<Time> set_back_from;  // What the clock read before it was set back, until it reads that again.
  std::optional<Time> limit_at;       // Of a tournament's game. Pauses and outages put it back.

  bool ended() const { return ending.has_value(); }
  bool has_clock() const { return settings.turn_seconds > 0; }
  int seat_count() const { return static_cast<int>(seats.size()); }
  int turn() const { return game ? game->turn() : 0; }
  bool in_play(int seat) const { return status == Status::playing && game->in_play(seat); }
  std::optional<int> next_seat() const;

  const Member* member(const UserId& user) const;
  Member* member(const UserId& user);
  std::vector<int> seats_of(const UserId& user) const;
  bool has_seat_in_play(const UserId& user) const;
  std::vector<std::string> client_seeds() const;

  // The version of the throw or the move that a request has made already.
  std::optional<Version> answer_to(const UserId& user, const std::string& request_id) const;

  bool has_removed(const UserId& user) const;
  bool is_welcome(const UserId& user) const { return member(user) != nullptr && !has_removed(user); }
  bool has_hard_choices() const;  // Whether a hard bot has items to choose.

  // Not even to the spectators of a rated game, since any of its players can be one in another tab.
  bool shows_chances() const;

  // Those for whom this is still an unfinished game.
  std::vector<UserId> active_users() const;
};

void apply(State& state, const Event& event);

// Of a whole log. Both throw DamagedLog for an event that cannot be where it is.
State fold(const std::vector<Event>& events);

}  // namespace serpentine::table
