#pragma once

#include <functional>

#include <serpentine/base/time.hpp>

namespace serpentine::gateway {

// Whether the games in play are being slowed by the load. It takes many slow rolls in several spells running, so that
// neither one stall of the disk, which can straddle two, nor a slow machine with few games turns anyone away.
class Strain {
 public:
  static constexpr Millis kSlowRoll{50};
  static constexpr Millis kSpell{200};
  static constexpr int kMinSlowRolls = 80;
  static constexpr int kMinSpells = 3;
  static constexpr Millis kRelief{2000};
  static constexpr Millis kRationing{15'000};
  static constexpr int kFirstRation = 4;  // Newcomers in a spell. It grows by one with each.

  // How long a roll waited before it was read.
  std::function<Millis()> loop_lag = [] { return Millis::zero(); };

  void note_roll(Time now, Millis took);

  // Every newcomer is refused.
  bool overloaded(Time now) const { return strained_within(kRelief, now); }

  // Some may be. After an overload they are let in a few at a time, or all who were told to retry would bring the next.
  bool rationing(Time now) const { return strained_within(kRelief + kRationing, now); }

  bool admit_newcomer(Time now);

 private:
  // A moment that lies ahead is from before the clock was set back.
  bool strained_within(Millis time, Time now) const { return strained_at_ <= now && now - strained_at_ < time; }

  Time spell_began_;
  int slow_rolls_ = 0;
  int strained_spells_ = 0;
  Time strained_at_;
  Time ration_began_;
  int admitted_ = 0;
};

}  // namespace serpentine::gateway
