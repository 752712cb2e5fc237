#include <algorithm>

#include <serpentine/analysis/reach.hpp>

namespace serpentine {

// Breadth first. A cell is worth a later visit only with a shorter streak, which allows all that a longer one does.
// Cancelling is left out, as it leads back to where the token has been.
Reach::Reach(const MoveTable& moves, Budget& budget) : lowest_streak_(moves.finish() + 1, kNever), visits_(1) {
  lowest_streak_[0] = 0;
  for (int index = 0; index < std::ssize(visits_); ++index) {
    const Visit visit = visits_[index];
    if (visit.cell == moves.finish()) {
      continue;
    }
    const auto steps = moves.steps_from(visit.cell);
    budget.spend(std::ssize(steps));
    for (std::size_t option = 0; option < steps.size(); ++option) {
      const Step step = steps[option];
      const bool cancelled = step.cancels_at_limit && visit.streak == moves.streak_limit();
      const int streak = step.lengthens_streak ? visit.streak + 1 : 0;
      if (!cancelled && streak < lowest_streak_[step.to]) {
        lowest_streak_[step.to] = streak;
        visits_.push_back({step.to, streak, index, moves.throws_at(visit.cell)[option].thrown});
      }
    }
  }
}

std::vector<PlannedTurn> Reach::shortest_game(const MoveTable& moves, const DiceSpec& dice) const {
  const ThrowChances chances(dice);
  std::vector<PlannedTurn> turns;
  const Visit* visit = &*std::ranges::find(visits_, moves.finish(), &Visit::cell);
  while (visit != visits_.data()) {
    const Visit& previous = visits_[visit->previous];
    turns.push_back({.faces = chances.faces_for(moves.dice_at(previous.cell), visit->thrown), .to = visit->cell});
    visit = &previous;
  }
  std::ranges::reverse(turns);
  return turns;
}

}  // namespace serpentine
