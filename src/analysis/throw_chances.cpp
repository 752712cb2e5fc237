#include <algorithm>
#include <stdexcept>

#include <serpentine/analysis/throw_chances.hpp>
#include <serpentine/rules/dice.hpp>

namespace serpentine {

ThrowChances::ThrowChances(const DiceSpec& spec) : faces_(spec.faces) {
  const std::vector<double> impossible(spec.count * faces_ + 1);
  by_dice_.assign(spec.count + 1, {impossible, impossible});
  std::vector<double>& chance_of_face = by_dice_[1].alike;
  const double all_weights = total_weight(spec);
  for (int face = 1; face <= faces_; ++face) {
    chance_of_face[face] = (spec.weights.empty() ? 1 : spec.weights[face - 1]) / all_weights;
  }
  for (int dice = 1; dice < spec.count; ++dice) {
    const Totals& before = by_dice_[dice];
    Totals& after = by_dice_[dice + 1];
    for (int face = 1; face <= faces_; ++face) {
      for (int total = dice; total <= dice * faces_; ++total) {
        after.mixed[total + face] += before.mixed[total] * chance_of_face[face];
        (total == dice * face ? after.alike : after.mixed)[total + face] += before.alike[total] * chance_of_face[face];
      }
    }
  }
}

std::vector<ThrowChance> ThrowChances::of(int dice) const {
  const Totals& totals = by_dice_[dice];
  std::vector<ThrowChance> throws;
  for (int total = dice; total <= dice * faces_; ++total) {
    if (totals.mixed[total] > 0) {
      throws.push_back({{.total = total, .doubles = false}, totals.mixed[total]});
    }
    if (totals.alike[total] > 0) {
      throws.push_back({{.total = total, .doubles = dice >= 2}, totals.alike[total]});
    }
  }
  return throws;
}

std::vector<int> ThrowChances::faces_for(int dice, Throw thrown) const {
  std::vector<int> faces;
  Throw rest{.total = thrown.total, .doubles = thrown.doubles || dice == 1};
  int dice_left = dice;
  for (; !rest.doubles; --dice_left) {
    const Throw fewer = without_one_die(dice_left, rest.total);
    faces.push_back(rest.total - fewer.total);
    rest = fewer;
  }
  faces.resize(dice, rest.total / dice_left);
  std::ranges::sort(faces);
  return faces;
}

// What the other dice can show, with `doubles` standing for alike.
Throw ThrowChances::without_one_die(int dice, int mixed_total) const {
  const Totals& others = by_dice_[dice - 1];
  for (int face = 1; face <= faces_ && face < mixed_total; ++face) {
    const int rest = mixed_total - face;
    const bool alike = others.alike[rest] > 0 && mixed_total != dice * face;
    if (by_dice_[1].alike[face] > 0 && (alike || others.mixed[rest] > 0)) {
      return {.total = rest, .doubles = alike};
    }
  }
  throw std::logic_error("the dice cannot make that throw");
}

}  // namespace serpentine
