#pragma once

#include "classic.hpp"
#include "tally.hpp"
#include "transcript.hpp"

namespace load {

/// One game, as far as any of its sockets has seen it. The first copy of each event is parsed and checked, and the
/// other sockets' copies need only have the same hash.
class Game {
 public:
  Game(Tally& tally, const json::value& room, std::string nonce);

  bool has_event(int version, std::size_t hash) const {
    return version < std::ssize(hashes_) && hashes_[version] == hash;
  }
  void take_event(const json::value& event, std::string_view text, std::size_t hash);
  void take_snapshot(const json::value& snapshot, std::string_view text);
  /// The frame that asks for the next turn. It is the same until that turn is made.
  std::string roll();

  const std::string& id() const { return transcript_.id; }
  const Transcript& transcript() const { return transcript_; }
  int version() const { return version_; }
  int turn() const { return play_.turn(); }
  int next_seat() const { return play_.next_seat(); }
  bool has_ended() const { return transcript_.ended; }
  /// If so, the server may rightly send an event twice.
  bool has_repeated_a_roll() const { return has_repeated_a_roll_; }

 private:
  std::string request_id(int turn) const;
  std::string_view take_move(const json::value& move);
  std::string_view take_other(const json::value& event);
  bool adopt(const json::value& state);

  Tally& tally_;
  ClassicPlay play_;
  Transcript transcript_;
  std::vector<std::size_t> hashes_;  // By version; 0 for an event that nobody has had.
  int version_ = 0;
  int last_turn_asked_ = -1;
  bool has_repeated_a_roll_ = false;
};

}  // namespace load
