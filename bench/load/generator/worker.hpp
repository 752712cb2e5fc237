#pragma once

#include "table.hpp"

namespace load {

/// How the conductor steers every worker, in memory that they share.
struct Orders {
  Cell rate;           // Moves a second among all the regular tables; 0 while they are set up.
  Cell newcomer_rate;  // The same for newcomers. They arrive when it is first set, and leave when it returns to 0.
  Cell drops;          // Each increase drops every player's socket.
  Cell pardons;        // Each increase forgives the moves that are overdue.
  Cell closing;
};

/// One worker's part of the load.
struct Share {
  int worker = 0;
  int tables = 0;
  double fraction = 1;  // Of the tables of its kind.
  int spectators = 0;
  bool newcomers = false;
};

/// One process's tables, and the clock that paces them.
class Worker {
 public:
  Worker(const Settings& settings, const Share& share, const Orders& orders, Tally& tally);

  /// Plays until the order to close, and then checks the records.
  void run();

 private:
  void obey(Time now);
  void admit_tables(Time now);
  void pace(Time now);
  void give_move(Time due);
  void sweep(Time now);
  void await_last_moves();

  const Settings& settings_;
  Share share_;
  const Orders& orders_;
  Hall hall_;
  std::vector<std::unique_ptr<Table>> tables_;
  int arrived_ = 0;
  std::size_t next_table_ = 0;
  std::int64_t rate_ = 0;
  std::int64_t drops_ = 0;
  std::int64_t pardons_ = 0;
  Time rate_set_at_;
  Time next_due_ = Time::max();
  Time next_sweep_;
};

}  // namespace load
