#include <bitset>

#include <serpentine/rules/throw_totals.hpp>

namespace serpentine {
namespace {

using Totals = std::bitset<kMaxDice * kMaxFaces + 1>;

std::vector<int> possible_faces(const DiceSpec& spec) {
  std::vector<int> faces;
  for (int face = 1; face <= spec.faces; ++face) {
    if (spec.weights.empty() || spec.weights[face - 1] > 0) {
      faces.push_back(face);
    }
  }
  return faces;
}

// The totals of `count` dice that are not all alike.
Totals mixed_totals(const std::vector<int>& faces, int count) {
  Totals mixed;
  for (int thrown = 1; thrown < count; ++thrown) {
    Totals alike;
    for (const int face : faces) {
      const int total = thrown * face;
      alike.set(total);
    }
    Totals with_one_more;
    for (const int face : faces) {
      const int still_alike = thrown * face;
      with_one_more |= (mixed | Totals(alike).reset(still_alike)) << face;
    }
    mixed = with_one_more;
  }
  return mixed;
}

}  // namespace

std::vector<Throw> possible_throws(const DiceSpec& spec, int count) {
  const std::vector<int> faces = possible_faces(spec);
  const Totals mixed = mixed_totals(faces, count);
  std::vector<Throw> throws;
  throws.reserve(faces.size() + mixed.count());
  for (const int face : faces) {
    throws.push_back({.total = count * face, .doubles = count >= 2});
  }
  for (int total = count; total <= count * spec.faces; ++total) {
    if (mixed.test(total)) {
      throws.push_back({.total = total, .doubles = false});
    }
  }
  return throws;
}

}  // namespace serpentine
