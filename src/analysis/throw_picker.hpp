#pragma once

#include <span>
#include <vector>

#include <serpentine/analysis/random_stream.hpp>
#include <serpentine/analysis/throw_chances.hpp>

namespace serpentine {

// Picks a throw by its chance with one random number, however many dice there are: Walker's alias method.
class ThrowPicker {
 public:
  ThrowPicker() = default;
  explicit ThrowPicker(std::span<const ThrowChance> throws);

  bool empty() const { return slots_.empty(); }

  // An index into the throws.
  std::size_t pick(RandomStream& random) const {
    const RandomStream::Draw draw = random.below(slots_.size());
    const Slot& slot = slots_[draw.whole];
    return draw.fraction < slot.own_share ? draw.whole : slot.alias;
  }

 private:
  // Slots are equally likely. Each is shared between its own throw and one other.
  struct Slot {
    std::uint64_t own_share;
    std::size_t alias;
  };

  std::vector<Slot> slots_;
};

}  // namespace serpentine
