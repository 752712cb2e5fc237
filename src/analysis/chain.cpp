#include <algorithm>
#include <string>
#include <utility>

#include <serpentine/analysis/chain.hpp>

namespace serpentine {
namespace {

// Asking the rules for a move, and storing it.
constexpr int kWorkPerMove = 20;

}  // namespace

Chain::Chain(const MoveTable& moves, const Reach& reach, Budget& budget)
    : finish_(moves.finish()),
      streak_limit_(moves.streak_limit()),
      starts_runs_(finish_ + 1),
      lengthening_(finish_ + 1) {
  budget.spend(kWorkPerMove * moves.size());
  ByCell cancelling_throw = filled_with(0);
  for (int cell = 0; cell < finish_; ++cell) {
    if (!reach.can_stand_on(cell)) {
      continue;
    }
    starts_runs_[cell] = reach.can_stand_without_streak(cell) ? 1 : 0;
    const auto steps = moves.steps_from(cell);
    for (std::size_t option = 0; option < steps.size(); ++option) {
      const double chance = moves.throws_at(cell)[option].chance;
      add_move(cell, steps[option], chance);
      cancelling_throw[cell] += steps[option].cancels_at_limit ? chance : 0;
    }
  }
  cancel_chances_ = sum_over_run(std::move(cancelling_throw), filled_with(0));
}

void Chain::add_move(int from, Step step, double chance) {
  if (step.another_turn && step.rounds_to_skip > 0) {
    throw InvalidInput("cell " + std::to_string(step.to) +
                       " both gives another turn and skips a round, which can only be simulated");
  }
  if (step.lengthens_streak) {
    lengthening_.add(from, step.to, chance);
    return;
  }
  const int rounds = step.another_turn ? 0 : 1 + step.rounds_to_skip;
  auto ending = std::ranges::find_if(endings_, [&](const Ending& known) {
    return known.cancels_at_limit == step.cancels_at_limit && known.rounds == rounds;
  });
  if (ending == endings_.end()) {
    ending = endings_.insert(ending, {step.cancels_at_limit, rounds, SparseMatrix(finish_ + 1)});
  }
  ending->moves.add(from, step.to, chance);
}

std::int64_t Chain::work_of_pass() const {
  std::int64_t work = streak_limit_ * (lengthening_.entries() + finish_) + finish_;
  for (const Ending& ending : endings_) {
    work += ending.moves.entries();
  }
  return work;
}

ByCell Chain::sum_over_run(ByCell at_limit, const ByCell& below_limit) const {
  ByCell from_here_on = std::move(at_limit);
  for (int streak = streak_limit_ - 1; streak >= 0; --streak) {
    ByCell one_throw_earlier = below_limit;
    lengthening_.gather(from_here_on, one_throw_earlier);
    from_here_on = std::move(one_throw_earlier);
  }
  return from_here_on;
}

ByCell Chain::turns_per_run() const {
  return sum_over_run(filled_with(1), filled_with(1));
}

ByCell Chain::rounds_per_run() const {
  ByCell at_limit = filled_with(0);
  ByCell below_limit = filled_with(0);
  for (const Ending& ending : endings_) {
    ending.moves.gather(filled_with(ending.rounds), ending.cancels_at_limit ? below_limit : at_limit);
  }
  add_to(below_limit, at_limit);
  ByCell rounds = sum_over_run(std::move(at_limit), below_limit);
  add_to(rounds, cancel_chances_);
  return rounds;
}

ByCell Chain::value_after_run(const ByCell& values) const {
  ByCell at_limit = filled_with(0);
  ByCell below_limit = filled_with(0);
  for (const Ending& ending : endings_) {
    ending.moves.gather(values, ending.cancels_at_limit ? below_limit : at_limit);
  }
  add_to(below_limit, at_limit);
  return sum_over_run(std::move(at_limit), below_limit);
}

Chain::Throwers Chain::throwers_in_runs(const ByCell& starters, Budget& budget) const {
  Throwers throwers{.all = starters, .below_limit = filled_with(0)};
  for (int streak = 0; streak < streak_limit_; ++streak) {
    throwers.below_limit.swap(throwers.all);
    throwers.all = starters;
    budget.spend(finish_ + lengthening_.spread(throwers.below_limit, throwers.all));
  }
  return throwers;
}

}  // namespace serpentine
