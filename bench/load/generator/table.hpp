#pragma once

#include <deque>
#include <list>
#include <optional>

#include "viewer.hpp"

namespace load {

/// What the tables of one worker share.
struct Hall {
  Hall(const std::vector<Target>& targets, int worker, Tally& its_tally)
      : network(targets, worker), http(network), tally(its_tally) {}

  Network network;
  HttpPool http;
  Tally& tally;
  std::vector<Transcript> transcripts;
  bool is_closing = false;
};

/// Four guests who play one game after another on the same sockets, and any spectators of theirs.
class Table {
 public:
  /// It plays `head_start` moves at full speed, and then counts itself as ready.
  Table(Hall& hall, int head_start, int spectators);

  void arrive();
  /// Closes its sockets for good.
  void leave();
  void drop_sockets(Time now);
  void reconnect();

  /// A move is due. It is made as soon as those before it have reached all four players.
  void owe(Time due);
  /// Forgets the moves that are owed and not yet sent.
  void forgive();
  /// When the oldest move that has not reached all four was due.
  std::optional<Time> oldest_due() const;
  /// Called now and then, to repeat a roll that has had no answer.
  void tend(Time now);

  bool is_playing() const { return stage_ == Stage::playing && game_->next_seat() != -1; }
  bool is_resuming() const { return dropped_at_.has_value(); }
  bool has_left() const { return stage_ == Stage::left; }
  Time last_roll() const { return last_roll_; }
  /// The game, if it has started and its transcript is not yet in the hall.
  const Game* unfinished_game() const { return has_started_ ? game_.get() : nullptr; }

  // For its viewers.
  Network& network() { return hall_.network; }
  void on_progress(const Viewer& viewer);
  void roll_again();
  void count_refusal(std::string_view action, const Reply& reply);

 private:
  enum class Stage { seating, gathering, starting, admitting_spectators, playing, left };

  struct Move {
    Time due;
    int turn = 0;
    int version = 0;  // 0 until someone has it.
  };

  struct Broadcast {
    Time due;
    std::size_t awaited = 0;
  };

  void call(std::string_view action, const Request& request, std::function<void(const json::value&)> then);
  void sign_up(int seat);
  void open_room();
  void join(int seat);
  void advance_opening();
  void finish_game();

  bool players_have(int version) const;
  void on_spectator_progress(const Viewer& spectator);
  void advance_play();
  void complete_move();
  void send_roll();

  Hall& hall_;
  std::deque<Viewer> players_;
  std::list<Viewer> spectators_;
  std::unique_ptr<Game> game_;
  Stage stage_ = Stage::seating;
  bool has_started_ = false;
  int head_start_;  // -1 once ready.
  Time opened_at_;
  Time last_roll_;
  std::optional<Time> dropped_at_;
  std::list<Time> owed_;
  std::optional<Move> move_;
  bool must_roll_ = false;
  std::size_t spectators_awaited_ = 0;
  std::map<int, Broadcast> broadcasts_;  // By version.
};

}  // namespace load
