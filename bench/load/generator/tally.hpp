#pragma once

#include <array>
#include <atomic>
#include <map>
#include <string>
#include <string_view>

#include "clock.hpp"

namespace load {

/// A number that one process writes and another reads.
class Cell {
 public:
  std::int64_t get() const { return value_.load(std::memory_order_acquire); }
  void set(std::int64_t value) { value_.store(value, std::memory_order_release); }
  void add(std::int64_t more = 1) { set(get() + more); }

 private:
  std::atomic<std::int64_t> value_{0};
};

/// Durations in buckets under 1% wide. A reading holds the count for each bucket's upper edge, in microseconds.
class Histogram {
 public:
  using Reading = std::map<std::int64_t, std::int64_t>;

  void record(Duration duration);
  void add_to(Reading& reading) const;

 private:
  static constexpr int kBits = 7;
  std::array<Cell, (33U - kBits) << kBits> buckets_;
};

/// Counts by name.
class Codes {
 public:
  using Reading = std::map<std::string, std::int64_t>;

  /// Returns the new count.
  std::int64_t count(std::string_view code);
  void add_to(Reading& reading) const;

 private:
  struct Entry {
    std::array<char, 48> name{};
    Cell count;
  };
  std::array<Entry, 96> entries_;
};

/// All that one worker has seen, in memory that it shares with the conductor.
struct Tally {
  Histogram moves;        // From when a move was due until the last player has it.
  Histogram spectators;   // The same until the last spectator has it.
  Histogram openings;     // From asking for a room until its game can be played.
  Histogram resumptions;  // From a table's sockets being dropped until it has played a move again.
  Codes counts;
  Codes refusals;  // What a busy server may rightly do.
  Codes errors;    // What no server may do.
  Cell tables_ready;
  Cell tables_playing;
  Cell oldest_waiting_us;

  /// Counts an error, and prints the first few of each kind.
  void fail(std::string_view code, std::string_view evidence);
};

}  // namespace load
