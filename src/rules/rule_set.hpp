#pragma once

#include <string_view>
#include <vector>

#include <serpentine/rules/items.hpp>

namespace serpentine {

constexpr int kMaxDice = 6;
constexpr int kMinFaces = 2;
constexpr int kMaxFaces = 100;
constexpr int kMaxWeight = 1'000'000;
constexpr int kMaxStreak = 10;

struct DiceSpec {
  int count = 1;
  int faces = 6;
  std::vector<int> weights{};  // One for each face, or none for fair dice.

  bool operator==(const DiceSpec&) const = default;
};

// What a throw past the last cell does: it is wasted, the excess is walked back, or it wins.
enum class Finish { exact, bounce, pass };

enum class ExtraTurn { none, six, doubles };

// The house rules. The defaults are the preset "classic".
struct RuleSet {
  DiceSpec dice{};
  Finish finish = Finish::exact;
  ExtraTurn extra_turn = ExtraTurn::six;
  int max_streak = 3;  // This many extra-turn throws in a row cancel the streak; 0 is no limit.
  bool six_to_start = false;
  bool chain_jumps = true;
  bool bump = false;
  bool rank_all = false;
  bool power_ups = false;
  ItemSet items{};  // What there is to hold and spend, with power-ups.

  bool operator==(const RuleSet&) const = default;
};

std::vector<std::string_view> rule_preset_names();

// Throws InvalidInput, listing the names, if there is no such preset.
RuleSet rule_preset(std::string_view name);

// Throws InvalidInput if a setting is out of range.
void check_rules(const RuleSet& rules);

}  // namespace serpentine
