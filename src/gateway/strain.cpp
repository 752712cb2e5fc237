#include <algorithm>

#include <serpentine/gateway/strain.hpp>

namespace serpentine::gateway {

void Strain::note_roll(Time now, Millis took) {
  if (now - spell_began_ >= kSpell || now < spell_began_) {
    const bool strained = slow_rolls_ >= kMinSlowRolls && now - spell_began_ < kRelief;
    strained_spells_ = strained ? std::min(strained_spells_ + 1, kMinSpells) : 0;
    if (strained_spells_ == kMinSpells) {
      strained_at_ = now;
    }
    spell_began_ = now;
    slow_rolls_ = 0;
  }
  slow_rolls_ += loop_lag() + took > kSlowRoll ? 1 : 0;
}

bool Strain::admit_newcomer(Time now) {
  if (!rationing(now)) {
    return true;
  }
  if (overloaded(now)) {
    return false;
  }
  const Time relieved_at = strained_at_ + kRelief;
  const auto spell = (now - relieved_at) / kSpell;
  if (const Time began = relieved_at + spell * kSpell; began != ration_began_) {
    ration_began_ = began;
    admitted_ = 0;
  }
  return ++admitted_ <= kFirstRation + spell;
}

}  // namespace serpentine::gateway
