#include <algorithm>
#include <numeric>
#include <utility>

#include <serpentine/analysis/stride_table.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxEnds = 24'000;  // 48 KB.
constexpr int kMaxTurnsPerStride = 8;

bool is_plain(const MoveTable& moves, int cell) {
  const double first_chance = moves.throws_at(0).front().chance;
  const auto is_as_likely = [&](const ThrowChance& option) { return option.chance == first_chance; };
  const auto is_a_round = [](Step step) {
    return !step.another_turn && step.rounds_to_skip == 0 && !step.cancels_at_limit;
  };
  return moves.dice_at(cell) == moves.dice_at(0) && std::ranges::all_of(moves.throws_at(cell), is_as_likely) &&
         std::ranges::all_of(moves.steps_from(cell), is_a_round);
}

}  // namespace

std::optional<StrideTable> StrideTable::of(const MoveTable& moves) {
  const std::size_t throws = moves.throws_at(0).size();
  if (moves.finish() * throws * throws > kMaxEnds) {
    return std::nullopt;
  }
  for (int cell = 0; cell < moves.finish(); ++cell) {
    if (!is_plain(moves, cell)) {
      return std::nullopt;
    }
  }
  StrideTable table(moves);
  while (table.ends_.size() * throws <= kMaxEnds && table.turns_per_stride_ < kMaxTurnsPerStride) {
    table.add_turn(moves);
  }
  return table;
}

StrideTable::StrideTable(const MoveTable& moves) : finish_(moves.finish()), ends_(finish_) {
  std::iota(ends_.begin(), ends_.end(), 0);
}

// Each game goes on one of two lists without a branch, and no game waits for another's look-up. Playing one game at a
// time, the processor would mispredict every finish.
bool StrideTable::play(int games, RandomStream random, std::int64_t max_turns, GameTotals& totals) const {
  std::vector<std::uint16_t> playing(games);
  std::vector<std::uint16_t> finished(games);
  for (std::int64_t turns_before = 0; !playing.empty(); turns_before += turns_per_stride_) {
    std::size_t playing_count = 0;
    std::size_t finished_count = 0;
    for (const std::uint16_t cell : playing) {
      const std::uint16_t end = ends_[random.below(sequences_).whole * finish_ + cell];
      playing[playing_count] = end;
      finished[finished_count] = end;
      playing_count += end < finish_ ? 1 : 0;
      finished_count += end < finish_ ? 0 : 1;
    }
    playing.resize(playing_count);
    for (const std::uint16_t end : std::span(finished).first(finished_count)) {
      const std::int64_t turns = turns_before + 1 + static_cast<std::int64_t>(end - finish_);
      if (turns > max_turns) {
        return false;
      }
      totals.add({.rounds = turns, .turns = turns});
    }
    if (turns_before > max_turns) {
      return false;
    }
  }
  return true;
}

void StrideTable::add_turn(const MoveTable& moves) {
  const std::size_t throws = moves.throws_at(0).size();
  std::vector<std::uint16_t> longer;
  for (std::size_t option = 0; option < throws; ++option) {
    for (const std::uint16_t end : ends_) {
      if (end >= finish_) {
        longer.push_back(end);
      } else {
        const std::uint16_t to = moves.steps_from(end)[option].to;
        longer.push_back(static_cast<std::uint16_t>(to == finish_ ? to + turns_per_stride_ : to));
      }
    }
  }
  ends_ = std::move(longer);
  sequences_ *= throws;
  ++turns_per_stride_;
}

}  // namespace serpentine
