#include <algorithm>
#include <stdexcept>

#include <serpentine/analysis/throw_chances.hpp>
#include <serpentine/rules/dice.hpp>

namespace serpentine {
namespace {

// By total, the chance that some dice are all alike, and that they are not. Keeping the two apart avoids a
// subtraction, which would lose the small chances of crooked dice.
struct Totals {
  std::vector<double> alike;
  std::vector<double> mixed;

  explicit Totals(int highest) : alike(highest + 1), mixed(highest + 1) {}

  double chance_of(Throw thrown) const {
    if (thrown.total < 0 || thrown.total >= std::ssize(alike)) {
      return 0;
    }
    return (thrown.doubles ? alike : mixed)[thrown.total];
  }
};

double chance_of_face(const DiceSpec& spec, int face) {
  const double weight = spec.weights.empty() ? 1 : spec.weights[face - 1];
  return weight / total_weight(spec);
}

// For no dice, one die, and so on up to `count`. A single die counts as alike.
std::vector<Totals> totals_up_to(const DiceSpec& spec, int count) {
  std::vector<Totals> by_count(count + 1, Totals(count * spec.faces));
  for (int face = 1; face <= spec.faces; ++face) {
    by_count[1].alike[face] = chance_of_face(spec, face);
  }
  for (int dice = 1; dice < count; ++dice) {
    const Totals& before = by_count[dice];
    Totals& after = by_count[dice + 1];
    for (int face = 1; face <= spec.faces; ++face) {
      const double chance = by_count[1].alike[face];
      for (int total = dice; total <= dice * spec.faces; ++total) {
        after.mixed[total + face] += before.mixed[total] * chance;
        (total == dice * face ? after.alike : after.mixed)[total + face] += before.alike[total] * chance;
      }
    }
  }
  return by_count;
}

// What the others can show, when `dice` that are not all alike make `total`.
Throw without_one_die(const std::vector<Totals>& by_count, int dice, int total) {
  for (int face = 1; face < total; ++face) {
    for (const bool alike : {true, false}) {
      const Throw others{.total = total - face, .doubles = alike};
      const bool all_alike = alike && total == dice * face;
      if (!all_alike && by_count[1].chance_of({face, true}) > 0 && by_count[dice - 1].chance_of(others) > 0) {
        return others;
      }
    }
  }
  throw std::logic_error("the dice cannot make that throw");
}

}  // namespace

std::vector<ThrowChance> throw_chances(const DiceSpec& spec, int count) {
  const Totals totals = totals_up_to(spec, count).back();
  std::vector<ThrowChance> throws;
  for (int total = count; total <= count * spec.faces; ++total) {
    if (totals.mixed[total] > 0) {
      throws.push_back({{.total = total, .doubles = false}, totals.mixed[total]});
    }
    if (totals.alike[total] > 0) {
      throws.push_back({{.total = total, .doubles = count >= 2}, totals.alike[total]});
    }
  }
  return throws;
}

std::vector<int> faces_for(const DiceSpec& spec, int count, Throw thrown) {
  const std::vector<Totals> by_count = totals_up_to(spec, count);
  std::vector<int> faces;
  Throw rest{.total = thrown.total, .doubles = thrown.doubles || count == 1};
  int dice = count;
  for (; !rest.doubles; --dice) {
    const Throw fewer = without_one_die(by_count, dice, rest.total);
    faces.push_back(rest.total - fewer.total);
    rest = fewer;
  }
  faces.resize(count, rest.total / dice);
  std::ranges::sort(faces);
  return faces;
}

}  // namespace serpentine
