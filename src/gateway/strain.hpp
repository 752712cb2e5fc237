#pragma once

#include <functional>

#include <serpentine/table/time.hpp>

namespace serpentine::gateway {

// Whether the games in play are being slowed by the load. It takes many slow rolls for two spells running, so that
// neither one stall of the disk nor a slow machine with few games turns anyone away.
class Strain {
 public:
  static constexpr Millis kSlowRoll{50};
  static constexpr Millis kSpell{250};
  static constexpr int kMinSlowRolls = 100;
  static constexpr Millis kRelief{2000};
  static constexpr Millis kRationing{15'000};
  static constexpr int kFirstRation = 5;  // Newcomers in a spell. It grows by one with each.

  // How long a roll waited before it was read.
  std::function<Millis()> loop_lag = [] { return Millis::zero(); };

  void note_roll(Time now, Millis took) {
    if (now - spell_began_ >= kSpell) {
      const bool strained = slow_ >= kMinSlowRolls;
      if (strained && was_strained_) {
        overloaded_until_ = spell_began_ + kSpell + kRelief;
      }
      was_strained_ = strained && now - spell_began_ < kRelief;
      spell_began_ = now;
      slow_ = 0;
    }
    slow_ += loop_lag() + took > kSlowRoll ? 1 : 0;
  }

  bool overloaded(Time now) const { return now < overloaded_until_; }

  // After an overload newcomers are let in a few at a time, or all who were told to retry would bring the next one.
  bool admit_newcomer(Time now) {
    if (overloaded(now)) {
      return false;
    }
    const Millis calm_for = now - overloaded_until_;
    if (calm_for >= kRationing) {
      return true;
    }
    const auto spell = calm_for / kSpell;
    if (const Time began = overloaded_until_ + spell * kSpell; began != ration_began_) {
      ration_began_ = began;
      admitted_ = 0;
    }
    return ++admitted_ <= kFirstRation + spell;
  }

 private:
  Time spell_began_;
  Time overloaded_until_;
  Time ration_began_;
  int admitted_ = 0;
  int slow_ = 0;
  bool was_strained_ = false;
};

}  // namespace serpentine::gateway
