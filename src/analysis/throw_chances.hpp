#pragma once

#include <vector>

#include <serpentine/rules/move.hpp>

namespace serpentine {

struct ThrowChance {
  Throw thrown;
  double chance = 0;
};

// The chance of every throw of up to spec.count dice, found without listing up to 100^6 combinations of faces.
class ThrowChances {
 public:
  explicit ThrowChances(const DiceSpec& spec);

  // Every distinct throw that so many dice can give.
  std::vector<ThrowChance> of(int dice) const;

  // Faces that make `thrown`, which must be one of those throws.
  std::vector<int> faces_for(int dice, Throw thrown) const;

 private:
  // By total, the chance that the dice are all alike, as a single one is, and that they are not. Keeping the two apart
  // avoids a subtraction, which would lose the small chances of crooked dice.
  struct Totals {
    std::vector<double> alike;
    std::vector<double> mixed;
  };

  Throw without_one_die(int dice, int mixed_total) const;

  int faces_;
  std::vector<Totals> by_dice_;
};

}  // namespace serpentine
