#include <iterator>
#include <numeric>
#include <string>
#include <utility>

#include <serpentine/rules/dice.hpp>
#include <serpentine/rules/invalid_input.hpp>

namespace serpentine {
namespace {

// SplitMix64 (Steele, Lea and Flood). The standard library's distributions differ between platforms.
class SplitMix {
 public:
  explicit SplitMix(std::uint64_t state) : state_(state) {}

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  std::uint32_t below(std::uint32_t bound) {
    // Dropping the lowest 2^64 mod bound words leaves every remainder equally likely.
    const std::uint64_t surplus = (0 - std::uint64_t{bound}) % bound;
    std::uint64_t word = next();
    while (word < surplus) {
      word = next();
    }
    return static_cast<std::uint32_t>(word % bound);
  }

 private:
  std::uint64_t state_;
};

// A turn's throw has the stream of its number, and its item the stream of the number's complement.
SplitMix numbered_stream(std::uint64_t seed, std::int64_t number) {
  // The seed is mixed before the number is added, or neighbouring seeds would give one game shifted by a turn.
  const std::uint64_t game_key = SplitMix(seed).next();
  return SplitMix(SplitMix(game_key + number).next());
}

}  // namespace

std::uint32_t total_weight(const DiceSpec& spec) {
  return spec.weights.empty() ? spec.faces : std::accumulate(spec.weights.begin(), spec.weights.end(), 0);
}

int face_for(const DiceSpec& spec, std::uint32_t draw) {
  if (spec.weights.empty()) {
    return static_cast<int>(draw) + 1;
  }
  int face = 1;
  while (std::cmp_greater_equal(draw, spec.weights.at(face - 1))) {
    draw -= spec.weights[face - 1];
    ++face;
  }
  return face;
}

void check_face(const DiceSpec& spec, int face) {
  if (face < 1 || face > spec.faces) {
    throw InvalidInput("a die with " + std::to_string(spec.faces) + " faces cannot show " + std::to_string(face));
  }
  if (!spec.weights.empty() && spec.weights.at(face - 1) == 0) {
    throw InvalidInput("the die cannot show " + std::to_string(face) + ", whose weight is 0");
  }
}

std::vector<int> SeededDice::roll(int turn, int count, const DiceSpec& spec) {
  SplitMix stream = numbered_stream(seed_, turn);
  const std::uint32_t bound = total_weight(spec);
  std::vector<int> faces(count);
  for (int& face : faces) {
    face = face_for(spec, stream.below(bound));
  }
  return faces;
}

int SeededDice::draw_item(int turn, int kinds) {
  return static_cast<int>(numbered_stream(seed_, ~turn).below(kinds));
}

CrookedDice::CrookedDice(std::uint64_t seed, std::vector<int> weights)
    : source_(seed), true_spec_{.faces = static_cast<int>(weights.size()), .weights = std::move(weights)} {
  check_rules({.dice = true_spec_});
}

std::vector<int> CrookedDice::roll(int turn, int count, const DiceSpec& spec) {
  if (spec.faces != true_spec_.faces) {
    throw InvalidInput("the crooked dice have " + std::to_string(true_spec_.faces) + " faces, but the rules ask for " +
                       std::to_string(spec.faces));
  }
  return source_.roll(turn, count, true_spec_);
}

ScriptedDice::ScriptedDice(std::vector<int> faces) : faces_(std::move(faces)) {}

std::size_t ScriptedDice::first_face_of(int turn) const {
  const auto later = used_after_turn_.lower_bound(turn);
  return later == used_after_turn_.begin() ? 0 : std::prev(later)->second;
}

bool ScriptedDice::can_roll(int turn, int count) const {
  return first_face_of(turn) + count <= faces_.size();
}

std::vector<int> ScriptedDice::roll(int turn, int count, const DiceSpec& /*spec*/) {
  if (!can_roll(turn, count)) {
    throw InvalidInput("the scripted dice have run out at turn " + std::to_string(turn));
  }
  const std::size_t first = first_face_of(turn);
  used_after_turn_[turn] = first + count;
  const auto start = faces_.begin() + static_cast<std::ptrdiff_t>(first);
  return {start, start + count};
}

}  // namespace serpentine
