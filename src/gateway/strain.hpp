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

 private:
  Time spell_began_;
  Time overloaded_until_;
  int slow_ = 0;
  bool was_strained_ = false;
};

}  // namespace serpentine::gateway
