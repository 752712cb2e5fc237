#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include <serpentine/rules/rule_set.hpp>

namespace serpentine {

// A source of throws. The built-in kinds give the same faces whenever asked for the same turn, so undo cannot be used
// to fish for a better throw.
class Dice {
 public:
  virtual ~Dice() = default;

  // `count` faces, each in 1..spec.faces. Close to an exact finish, `count` is less than spec.count.
  virtual std::vector<int> roll(int turn, int count, const DiceSpec& spec) = 0;

  // The kind of item gained on that turn, below `kinds`. Unless overridden, the kinds come round by the turn's number.
  virtual int draw_item(int turn, int kinds) { return turn % kinds; }
};

// To throw a die, draw a number below total_weight() and count it off along the faces with face_for().
std::uint32_t total_weight(const DiceSpec& spec);
int face_for(const DiceSpec& spec, std::uint32_t draw);

// Throws InvalidInput if such a die can never show `face`.
void check_face(const DiceSpec& spec, int face);

// The same throws for a seed on every platform and in every version. Predictable, so not for play between strangers.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(std::uint64_t seed) : seed_(seed) {}

  std::vector<int> roll(int turn, int count, const DiceSpec& spec) override;
  int draw_item(int turn, int kinds) override;

 private:
  std::uint64_t seed_;
};

// Seeded dice that follow weights of their own, whatever the rule set claims.
class CrookedDice final : public Dice {
 public:
  CrookedDice(std::uint64_t seed, std::vector<int> weights);

  std::vector<int> roll(int turn, int count, const DiceSpec& spec) override;
  int draw_item(int turn, int kinds) override { return source_.draw_item(turn, kinds); }

 private:
  SeededDice source_;
  DiceSpec true_spec_;
};

// Gives single faces in order, and throws InvalidInput when they have run out.
class ScriptedDice final : public Dice {
 public:
  explicit ScriptedDice(std::vector<int> faces);

  bool can_roll(int turn, int count) const;
  std::vector<int> roll(int turn, int count, const DiceSpec& spec) override;

 private:
  std::size_t first_face_of(int turn) const;

  std::vector<int> faces_;
  std::map<int, std::size_t> used_after_turn_;
};

}  // namespace serpentine
