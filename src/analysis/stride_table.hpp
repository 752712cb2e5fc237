#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <serpentine/analysis/game_totals.hpp>
#include <serpentine/analysis/move_table.hpp>
#include <serpentine/analysis/random_stream.hpp>

namespace serpentine {

// Where several throws in a row take a token, so that one look-up plays them all.
class StrideTable {
 public:
  // Empty unless all throws are equally likely, every round is one throw, and two or more fit the processor's cache.
  static std::optional<StrideTable> of(const MoveTable& moves);

  // Plays solo games side by side. False if one takes more than `max_turns`.
  bool play(int games, RandomStream random, std::int64_t max_turns, GameTotals& totals) const;

 private:
  explicit StrideTable(const MoveTable& moves);
  void add_turn(const MoveTable& moves);
  std::uint16_t leap(std::uint16_t place, RandomStream& random) const;

  std::size_t finish_;
  std::size_t places_;
  std::size_t sequences_ = 1;
  int turns_per_stride_ = 0;

  // By sequence of throws, then by place. A place is a cell, or the finish plus the turns since the token got there.
  std::vector<std::uint16_t> ends_;
};

}  // namespace serpentine
