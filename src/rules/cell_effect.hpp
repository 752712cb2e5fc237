#pragma once

#include <memory>
#include <string_view>

namespace serpentine {

// What follows from a turn for the player who took it.
struct Consequences {
  bool another_turn = false;
  int rounds_to_skip = 0;
  bool gains_item = false;  // Counts only with power-ups, and while the hand has room.
};

// What a special cell does to a player who comes to rest on it. Games share boards, so an effect keeps no state.
class CellEffect {
 public:
  virtual ~CellEffect() = default;

  // Effects of the same name count as equal.
  virtual std::string_view name() const = 0;

  // `consequences` arrives holding what the throw itself earned.
  virtual void apply(Consequences& consequences) const = 0;
};

// "bonus_roll", "skip_turn" or "power_up". Throws InvalidInput for any other name.
std::shared_ptr<const CellEffect> built_in_effect(std::string_view name);

}  // namespace serpentine
