#pragma once

#include <array>

#include "json.hpp"
#include "settings.hpp"

namespace load {

/// The classic rules, written apart from the server's so that each checks the other.
class ClassicPlay {
 public:
  explicit ClassicPlay(const json::value& board);

  /// Plays a turn object, and names the first thing that is wrong with it, if any. Its result stands regardless.
  std::string_view play(const json::value& move);
  /// Takes on a snapshot's state, and says whether it could have followed from the turns so far.
  bool adopt(const json::value& state);

  int turn() const { return turn_; }
  /// -1 if nobody is to move.
  int next_seat() const { return next_seat_; }

 private:
  static constexpr int kFinish = 100;
  static constexpr int kUnknown = -1;

  std::string_view fault_in(const json::value& move) const;
  bool has_jumps(const json::value& move, int landed) const;

  std::array<std::uint8_t, kFinish + 1> jumps_{};
  std::array<int, kSeats> positions_{};
  int turn_ = 0;
  int next_seat_ = -1;
  int sixes_ = 0;  // Unknown after a snapshot that skipped turns, until the round ends.
  int streak_start_ = 0;
};

}  // namespace load
