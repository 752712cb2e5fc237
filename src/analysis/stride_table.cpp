#include <algorithm>
#include <numeric>
#include <utility>

#include <serpentine/analysis/stride_table.hpp>

namespace serpentine {
namespace {

constexpr std::size_t kMaxEnds = 32'768;  // 64 KB.
constexpr int kMaxTurnsPerStride = 6;

// A leap is the strides that one random number pays for. They use at most 40 of its 64 bits.
constexpr int kStridesPerLeap = 4;
constexpr int kMaxTurnsPerLeap = kMaxTurnsPerStride * kStridesPerLeap;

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
  if ((moves.finish() + kMaxTurnsPerLeap) * throws * throws > kMaxEnds) {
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

StrideTable::StrideTable(const MoveTable& moves)
    : finish_(moves.finish()), places_(finish_ + kMaxTurnsPerLeap), ends_(places_) {
  std::iota(ends_.begin(), ends_.end(), 0);
}

// No game waits for another's look-up, and the finished ones are sorted out without a branch. Playing one game at a
// time, the processor would wait for every look-up and mispredict every finish.
bool StrideTable::play(int games, RandomStream random, std::int64_t max_turns, GameTotals& totals) const {
  const int turns_per_leap = turns_per_stride_ * kStridesPerLeap;
  std::vector<std::uint16_t> playing(games);
  std::vector<std::uint16_t> finished(games);
  for (std::int64_t turns_so_far = turns_per_leap; !playing.empty(); turns_so_far += turns_per_leap) {
    for (std::uint16_t& place : playing) {
      place = leap(place, random);
    }
    std::size_t playing_count = 0;
    std::size_t finished_count = 0;
    for (const std::uint16_t place : playing) {
      playing[playing_count] = place;
      finished[finished_count] = place;
      playing_count += place < finish_ ? 1 : 0;
      finished_count += place < finish_ ? 0 : 1;
    }
    playing.resize(playing_count);
    for (const std::uint16_t place : std::span(finished).first(finished_count)) {
      const std::int64_t turns = turns_so_far - static_cast<std::int64_t>(place - finish_);
      if (turns > max_turns) {
        return false;
      }
      totals.add({.rounds = turns, .turns = turns});
    }
    if (!playing.empty() && turns_so_far >= max_turns) {
      return false;
    }
  }
  return true;
}

inline std::uint16_t StrideTable::leap(std::uint16_t place, RandomStream& random) const {
  RandomStream::Draw draw = random.below(sequences_);
  for (int stride = 0; stride < kStridesPerLeap; ++stride) {
    place = ends_[draw.whole * places_ + place];
    draw = RandomStream::scale(draw.fraction, sequences_);
  }
  return place;
}

void StrideTable::add_turn(const MoveTable& moves) {
  const std::size_t throws = moves.throws_at(0).size();
  std::vector<std::uint16_t> longer;
  for (std::size_t option = 0; option < throws; ++option) {
    for (const std::uint16_t place : ends_) {
      longer.push_back(place < finish_ ? moves.steps_from(place)[option].to : static_cast<std::uint16_t>(place + 1));
    }
  }
  ends_ = std::move(longer);
  sequences_ *= throws;
  ++turns_per_stride_;
}

}  // namespace serpentine
