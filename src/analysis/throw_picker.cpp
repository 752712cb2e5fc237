#include <cmath>
#include <limits>

#include <serpentine/analysis/throw_picker.hpp>

namespace serpentine {

ThrowPicker::ThrowPicker(std::span<const ThrowChance> throws) {
  std::vector<double> slots_due;
  std::vector<std::size_t> rare;
  std::vector<std::size_t> common;
  for (std::size_t index = 0; index < throws.size(); ++index) {
    slots_.push_back({.own_share = std::numeric_limits<std::uint64_t>::max(), .alias = index});
    slots_due.push_back(throws[index].chance * static_cast<double>(throws.size()));
    (slots_due[index] < 1 ? rare : common).push_back(index);
  }
  while (!rare.empty() && !common.empty()) {
    const std::size_t owner = rare.back();
    const std::size_t guest = common.back();
    rare.pop_back();
    slots_[owner] = {.own_share = static_cast<std::uint64_t>(std::ldexp(slots_due[owner], 64)), .alias = guest};
    slots_due[guest] -= 1 - slots_due[owner];
    if (slots_due[guest] < 1) {
      common.pop_back();
      rare.push_back(guest);
    }
  }
}

}  // namespace serpentine
